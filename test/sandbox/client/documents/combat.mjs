import { Document } from "../data/document.mjs";
import { flag, ForeignDocumentField, number, stats, typed } from "../data/document-fields.mjs";
import { Hooks } from "../hooks.mjs";
import { v14 } from "../link.mjs";

export class Combat extends Document {
  static documentName = "Combat";

  static defineFields() {
    return {
      ...typed("Combat"),
      scene: new ForeignDocumentField("Scene"),
      active: flag(),
      round: number(0, { min: 0, integer: true }),
      turn: number(null, { min: 0, integer: true }),
      sort: number(),
      _stats: stats(),
    };
  }

  _configure(options) {
    super._configure(options);
    Object.assign(this, { turns: [], current: null, previous: null });
  }

  get started() {
    return this.round > 0;
  }
  get combatant() {
    return this.turns[this.turn];
  }
  get settings() {
    return game.settings.get("core", "combatTrackerConfig");
  }
  get visible() {
    return true;
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  getCombatantsByActor(actor) {
    return actor.isToken
      ? this.getCombatantsByToken(actor.token)
      : this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  prepareDerivedData() {
    if (!this.current) this.setupTurns();
  }

  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current = this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState() {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }

  async #move(hook, changes, options) {
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  #nextAfter(turn) {
    return this.turns.findIndex((combatant, i) => i > turn && !(this.settings.skipDefeated && combatant.isDefeated));
  }

  startCombat() {
    return this.#move("combatStart", { round: 1, turn: 0 });
  }

  nextTurn() {
    const turn = this.started ? this.#nextAfter(this.turn ?? -1) : -1;
    return turn < 0 ? this.nextRound() : this.#move("combatTurn", { round: this.round, turn }, { direction: 1 });
  }

  nextRound() {
    const turn = this.turn === null && this.started ? null : Math.max(this.#nextAfter(-1), 0);
    return this.#move("combatRound", { round: this.round + 1, turn }, { direction: 1 });
  }

  previousTurn() {
    return this.turn
      ? this.#move("combatTurn", { round: this.round, turn: this.turn - 1 }, { direction: -1 })
      : this.previousRound();
  }

  previousRound() {
    const round = Math.max(this.round - 1, 0);
    return this.#move(
      "combatRound",
      { round, turn: round ? Math.max(this.turns.length - 1, 0) : null },
      { direction: -1 },
    );
  }

  async endCombat() {
    const yes = { callback: () => this.delete() };
    await foundry.applications.api.DialogV2.confirm({
      window: { title: "End combat" },
      content: "<p>End this encounter?</p>",
      yes,
      modal: true,
    });
    return this;
  }

  activate() {
    return this.constructor.updateDocuments(
      game.combats.map((combat) => ({ _id: combat.id, active: combat === this })),
    );
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  rollAll(options) {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id),
      options,
    );
  }

  async rollInitiative(ids, { formula = null, updateTurn = true, messageOptions = {} } = {}) {
    const cls = CONFIG.ChatMessage.documentClass;
    const updates = [];
    const messages = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = cls.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const mode = combatant.hidden && (v14 ? { messageMode: "gm" } : { rollMode: "gmroll" });
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push(
        await roll.toMessage(
          { speaker, flavor: "Initiative", flags: { core: { initiativeRoll: true } }, ...messageOptions },
          { ...mode, create: false },
        ),
      );
    }
    await this.updateEmbeddedDocuments("Combatant", updates, {
      turnEvents: false,
      ...(!updateTurn && { combatTurn: this.turn }),
    });
    await cls.createDocuments(messages);
    return this;
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    this.#noteTurn(options);
  }

  _onDescendantChange(options) {
    super._onDescendantChange(options);
    if ("combatTurn" in options) this.turn = this._source.turn = options.combatTurn;
    this.#noteTurn(options);
  }

  #noteTurn({ turnEvents }) {
    const prior = this.current;
    this.setupTurns();
    if (["round", "turn", "combatantId"].every((key) => prior[key] === this.current[key])) return;
    this.previous = prior;
    if (turnEvents !== false) this._manageTurnEvents();
  }

  async _manageTurnEvents() {
    if (!this.started) return;
    const { previous, current } = this;
    if (game.user.isActiveGM) await this.#advance(previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  /** Walks forward through every turn between two states. Going backwards fires nothing. */
  async #advance(from, to) {
    if (
      to.round < from.round ||
      (to.round === from.round && (to.turn < from.turn || to.combatantId === from.combatantId))
    )
      return;
    const { turns } = this;
    const prior = this.combatants.get(from.combatantId);
    if (prior && from.round) await this._onEndTurn(prior, { round: from.round, turn: from.turn, skipped: false });
    for (let round = from.round; round <= to.round; round++) {
      const last = round === to.round;
      if (round > from.round) await this._onStartRound({ round, skipped: !last });
      const first = round > from.round ? 0 : (from.turn ?? -1) + 1;
      for (let turn = first; round && turn < (last ? to.turn : turns.length); turn++) {
        await this._onStartTurn(turns[turn], { round, turn, skipped: true });
        await this._onEndTurn(turns[turn], { round, turn, skipped: true });
      }
      if (round && !last) await this._onEndRound({ round, skipped: round > from.round });
    }
    if (turns[to.turn]) await this._onStartTurn(turns[to.turn], { round: to.round, turn: to.turn, skipped: false });
  }

  async _onStartTurn() {}
  async _onEndTurn() {}
  async _onStartRound() {}
  async _onEndRound() {}
}
