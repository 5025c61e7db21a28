import { liftBar } from "../../actions/bars";
import { namedAbility } from "../../models/actors/calatin-model";
import { type Actions, type AppOptions, targetOf } from "../../platform/apps";
import { isSource } from "../../platform/documents";
import { Calatin } from "../../rules/calatin/calatin";
import { budgetOf, HIGHLAND_ABILITY } from "../../rules/calatin/character";
import { GENERAL_FORM_IDS } from "../../rules/calatin/shape";
import { OUTSIDE_TASKS } from "../../rules/calatin/tasks";
import type { Creature } from "../../rules/creature";
import { isOneOf } from "../../rules/numbers";
import { confirm, tell } from "../common/feedback";
import { ManyShapesActorSheet, tabsWith } from "./actor-sheet";
import { fatigueBoxes } from "./vitals";

/** Stores a changed copy of one of the character's lists: Abilities, Virtues and the like. */
function storeList(sheet: ManyShapesActorSheet, list: string, change: (rows: unknown[]) => unknown[]): Promise<void> {
  return sheet.store(`system.${list}`, (stored) => change([stored].flat()));
}

const ACTIONS: Actions<ManyShapesActorSheet> = {
  /** The schema fills in the rest of a row, and keeps the id only on an Ability. */
  addEntry(_event, { dataset: { value = "" } }) {
    return storeList(this, value, (rows) => [...rows, { id: foundry.utils.randomID() }]);
  },
  async removeEntry(_event, { dataset: { list = "", value, name } }) {
    if (!name || (await confirm("Delete", { name })))
      await storeList(this, list, (rows) => rows.toSpliced(Number(value), 1));
  },
  async liftBar(_event, { dataset: { value } }) {
    if (isOneOf(GENERAL_FORM_IDS, value)) await tell(liftBar(this.actor, value));
  },
};

export class CalatinSheet extends ManyShapesActorSheet {
  static override DEFAULT_OPTIONS: AppOptions = { actions: ACTIONS };
  static override TABS = tabsWith("traits", "character", "shapes");

  protected override firstTraits = "system.characteristics";

  /** A highlander's free point is in Faerie Lore, which comes with the tick. */
  protected override _onChangeForm(config: object, event: Event): void {
    super._onChangeForm(config, event);
    const { name, checked } = targetOf(event);
    if (name !== "system.highlander" || !checked) return;
    void storeList(this, "abilities", (rows) =>
      rows.some((row) => isSource(row) && row.id === HIGHLAND_ABILITY)
        ? rows
        : [...rows, namedAbility(HIGHLAND_ABILITY, 1)],
    );
  }

  protected override view(creature: Creature): object {
    if (!(creature instanceof Calatin)) return {};
    const { traits, native, state } = creature;
    return {
      budget: budgetOf(state),
      tasks: OUTSIDE_TASKS,
      fatigue: fatigueBoxes(traits, creature.in(native.identifier).traits.fatigue.max),
    };
  }
}
