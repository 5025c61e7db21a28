import { creatureOf, shifterOf } from "../../models/actors/actor-model";
import type { Actions } from "../../platform/apps";
import { fieldAt } from "../../platform/schema";
import { levelBoxes } from "../../rules/calatin/levels";
import type { Creature } from "../../rules/creature";
import { recordOf } from "../../rules/numbers";
import { phrase } from "../../rules/text";
import type { ManyShapesActorSheet } from "./actor-sheet";

/** The wound track. Boxes beyond those of the native form are the form's. */
export function woundBoxes(actor: Actor, creature: Creature): object[] {
  const shifter = shifterOf(actor);
  return creature.wounds.boxes(shifter?.in(shifter.native.identifier).traits.health.max);
}

/** The Fatigue track of an Ars Magica character, which is as long as the Body track. */
export function fatigueBoxes(
  { fatigue, size }: { fatigue: { lost: number }; size: number },
  ownLevels?: number,
): object[] {
  return levelBoxes(fatigue.lost, size, phrase("Wound.unconscious"), ownLevels);
}

/**
 * A click fills a row up to its mark or, on the last mark that is filled, empties that one. Pips show what effects add,
 * which must not be stored.
 */
function fillTo(sheet: ManyShapesActorSheet, path: string, value: number, pips?: Element | null): Promise<void> {
  const { actor } = sheet;
  return sheet.store(path, (stored) => {
    const shown = Number((pips && foundry.utils.getProperty(actor.overrides, path)) ?? stored);
    return Math.max(fieldAt(actor, path).range[0], Number(stored) - shown + (shown === value ? value - 1 : value));
  });
}

/** A click marks up to an empty box, and makes a wound one step worse. Past the worst, or with Shift, it clears it. */
function markWound(
  this: ManyShapesActorSheet,
  { shiftKey, button }: PointerEvent,
  { dataset }: HTMLElement,
): Promise<void> {
  const at = Number(dataset.box);
  const clearing = shiftKey || button > 0;
  return this.store("system.health", (stored) => {
    const creature = creatureOf(this.actor);
    if (!creature) return stored;
    const ranks = creature.wounds.boxes().map(({ rank }, box) => {
      if (rank === null) return box <= at && !clearing ? 0 : null;
      return box !== at ? rank : clearing ? null : rank + 1;
    });
    const names = this.woundNames(creature);
    return recordOf(names, (name) => ranks.filter((rank) => rank === names.indexOf(name)).length);
  });
}

export const VITAL_ACTIONS: Record<string, Actions<ManyShapesActorSheet>[string] | object> = {
  setMark(this: ManyShapesActorSheet, _event: PointerEvent, mark: HTMLElement) {
    return fillTo(this, mark.dataset.path ?? "", Number(mark.dataset.value), mark.closest(".ms-pips"));
  },
  markLevel(this: ManyShapesActorSheet, _event: PointerEvent, box: HTMLElement) {
    return fillTo(this, box.closest("[data-track]")?.getAttribute("data-track") ?? "", Number(box.dataset.box) + 1);
  },
  markWound: { handler: markWound, buttons: [0, 2] },
};
