import { html, iconButton } from "../html.mjs";
import { SidebarTab } from "./panel.mjs";

const combatantOf = (target) => game.combat.combatants.get(target.closest("[data-combatant-id]").dataset.combatantId);

export class CombatTracker extends SidebarTab {
  static DEFAULT_OPTIONS = {
    id: "combat",
    actions: { rollInitiative: (_event, target) => game.combat.rollInitiative([combatantOf(target).id]) },
  };

  get viewed() {
    return game.combat;
  }
  async _prepareContext() {
    return { combat: this.viewed };
  }
  _onClickAction(_event, { dataset: { action } }) {
    if (action in Combat.prototype) this.viewed[action]();
  }

  async _onFirstRender() {
    await super._onFirstRender();
    this.element.addEventListener("change", ({ target }) => {
      if (target.matches(".initiative-input")) combatantOf(target).update({ initiative: target.value });
    });
  }

  #row(combatant) {
    const { id, name, img, initiative, isOwner, isDefeated, actor } = combatant;
    const score = html`<input
      type="text"
      class="initiative-input"
      aria-label="Initiative"
      value="${initiative}"
      ${!game.user.isGM && "readonly"}
    />`;
    return html`<li
      class="combatant ${this.viewed.started && combatant === this.viewed.combatant && "active"} ${isDefeated && "defeated"}"
      data-combatant-id="${id}"
    >
      <img class="token-image" alt="" src="${img ?? CONST.DEFAULT_TOKEN}" />
      <div class="token-name">
        <strong class="name">${name}</strong>
        <div class="combatant-controls">
          <div class="token-effects">
            ${actor?.temporaryEffects.map((effect) => effect.img && html`<img class="token-effect" alt="${effect.name}" src="${effect.img}" />`)}
          </div>
        </div>
      </div>
      <div class="token-initiative">
        ${initiative === null ? isOwner && iconButton("rollInitiative", "Roll Initiative", "dice-d20") : score}
      </div>
    </li>`;
  }

  #controls(combat) {
    const button = (action, label) => html`<button type="button" data-action="${action}">${label}</button>`;
    if (!game.user.isGM) return combat.started && combat.combatant?.isOwner && button("nextTurn", "End Turn");
    if (!combat.started) return [button("rollAll", "Roll All"), button("startCombat", "Begin Combat")];
    return [
      iconButton("previousRound", "Previous Round", "backward-step"),
      iconButton("previousTurn", "Previous Turn", "arrow-left"),
      button("endCombat", "End Combat"),
      iconButton("nextTurn", "Next Turn", "arrow-right"),
      iconButton("nextRound", "Next Round", "forward-step"),
    ];
  }

  markup() {
    const combat = this.viewed;
    return html`<header class="combat-tracker-header">
        ${combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No encounter"}
      </header>
      <ol class="combat-tracker">
        ${combat?.turns.filter(({ visible }) => visible).map((combatant) => this.#row(combatant))}
      </ol>
      <nav class="combat-controls" aria-label="Turns">${combat && this.#controls(combat)}</nav>`;
  }
}
