import { Document } from "../data/document.mjs";
import { DocumentIdField, flag, image, number, stats, text, typed } from "../data/document-fields.mjs";
import { Roll } from "../game/roll.mjs";

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineFields() {
    const ids = { actorId: new DocumentIdField(), tokenId: new DocumentIdField(), sceneId: new DocumentIdField() };
    return {
      ...typed("Combatant"),
      ...ids,
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
      _stats: stats(),
    };
  }

  get combat() {
    return this.parent;
  }
  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }
  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }
  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }

  static async _preCreateOperation(added, operation) {
    keepTurn(operation, [...operation.parent.turns, ...added]);
  }

  static async _preUpdateOperation(_documents, operation) {
    const updates = new Map(operation.updates.map((update) => [update._id, update]));
    keepTurn(
      operation,
      operation.parent.turns.map((one) =>
        updates.has(one.id) ? one.clone(updates.get(one.id), { keepId: true }) : one,
      ),
    );
  }

  static async _preDeleteOperation(removed, operation) {
    keepTurn(
      operation,
      operation.parent.turns.filter((one) => !removed.includes(one)),
    );
  }
}

/** The turn stays with whoever has it when the order changes, or passes to the next one left. */
function keepTurn(operation, combatants) {
  const combat = operation.parent;
  if (!combat.started || !combat.combatant || "combatTurn" in operation) return;
  const order = combatants.sort(combat._sortCombatants).map(({ id }) => id);
  operation.combatTurn =
    combat.turns
      .slice(combat.turn)
      .map(({ id }) => order.indexOf(id))
      .find((turn) => turn >= 0) ?? 0;
}
