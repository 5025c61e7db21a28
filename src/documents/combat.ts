import { modifierFlag, rollInitiative } from "../actions/initiative";
import { beginRound, finishOrder, plannedOrder } from "../actions/round-order";
import { endScene } from "../actions/scene";
import { startTurn } from "../actions/turn";
import { modelOf } from "../models/actors/actor-model";
import { SETTINGS } from "../models/settings";
import { addNotes, notesOf, sourceOf, updateSource } from "../platform/documents";

export class ManyShapesCombat extends Combat {
  /** The latest round that began with its order unfinished: the turn that it opened on, and this client's write of the rest. */
  #opening: { round: number; turn: number; reordered: Promise<void> } | undefined;

  /** A stress die is no formula, so the system throws its own actors' dice. A formula that a macro gives still stands. */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    const ours = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id) ?? [])
      .filter(({ isOwner, actor }) => isOwner && !options.formula && modelOf(actor));
    const others = [ids].flat().filter((id) => !ours.some((combatant) => combatant.id === id));
    await rollInitiative(this, ours, options.updateTurn !== false);
    return others.length ? super.rollInitiative(others, options) : this;
  }

  protected override async _preUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if ((changes.round ?? 0) <= this.round || changes.combatants) return true;
    const round = beginRound(this, user);
    Object.assign(changes, round.changes);
    if (round.unfinished) addNotes(options, { unfinishedOrder: true });
    return true;
  }

  /** Runs on the active GM, for turns that are passed over too: their time has gone by. */
  protected override async _onStartTurn(combatant: Combatant, context: Combat.TurnEventContext): Promise<void> {
    await super._onStartTurn(combatant, context);
    const { round, turn } = context;
    const opening = this.#opening;
    if (opening?.round !== round || turn > opening.turn) return startTurn(combatant, round);
    // Foundry picked this combatant from an order that was not finished.
    await opening.reordered;
    return startTurn(this.turns[turn] ?? combatant, round);
  }

  /** Runs on every client. It starts the turn when no GM is connected, and a fight's first, which Foundry may not. */
  protected override _onUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    const { unfinishedOrder } = notesOf(options);
    const turn = this.turn ?? 0;
    if (unfinishedOrder) this.#opening = { round: this.round, turn, reordered: finishOrder(this) };
    super._onUpdate(changes, options, userId);
    const { direction, turnEvents } = sourceOf(options);
    const moved = ("round" in changes || "turn" in changes) && direction !== -1 && turnEvents !== false;
    const unattended = !game.users.activeGM || changes.round === 1;
    if (!moved || !unattended) return;
    const holder = unfinishedOrder ? plannedOrder(this)[turn] : this.combatant;
    if (holder) void startTurn(holder, this.round);
  }

  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    const fought = this.round > 0 ? this.combatants.map(({ actor }) => ({ actor })) : [];
    super._onDelete(options, userId);
    if (game.user.isActiveGM && SETTINGS.sceneEnd.value) void endScene(fought);
  }
}

/** An initiative that is rolled or typed includes the modifier of the moment. */
export class ManyShapesCombatant extends Combatant {
  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.initiative !== null) updateSource(this, modifierFlag(this));
    return true;
  }

  protected override async _preUpdate(
    changes: Combatant.UpdateData,
    options: Combatant.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    // The combatant's sheet sends its initiative back unchanged.
    if (typeof changes.initiative === "number" && changes.initiative !== this.initiative)
      foundry.utils.mergeObject(changes, modifierFlag(this));
    return true;
  }
}
