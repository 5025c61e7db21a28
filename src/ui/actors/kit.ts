import { moveForm } from "../../actions/ladder";
import { endPower } from "../../actions/roll";
import { recover } from "../../actions/settle";
import { possessionsOf } from "../../models/items/possessions";
import { type Actions, openSheet } from "../../platform/apps";
import { createEmbedded, update } from "../../platform/documents";
import { t } from "../../platform/language";
import type { Creature } from "../../rules/creature";
import { aimAt } from "../../rules/crossover";
import { severityName } from "../../rules/games";
import { confirm, tell } from "../common/feedback";
import { storedAt } from "../common/fields";
import { promptAddForm, promptRestoreForms } from "../items/prompts";
import { promptRoll } from "../play/prompts";
import type { ManyShapesActorSheet } from "./actor-sheet";

/** Weapons as they strike in the present form, and everything else that is owned, each with why it is locked. */
export function kitView(actor: Actor, creature: Creature): object {
  const { game, state } = creature;
  const owned = possessionsOf(actor).map((item) => ({
    item,
    lock: creature.lockOf(item),
    shed: state.shed.includes(item.id),
    active: state.sustained.includes(item.id),
  }));
  const weapons = creature.weapons.map((weapon) => {
    const strike = creature.strike(weapon);
    return {
      ...owned.find(({ item }) => item.id === weapon.id),
      weapon,
      strike,
      size: game.size(aimAt(strike, null, 1)),
      severity: severityName(game.id, strike.rank),
    };
  });
  return { weapons, owned };
}

function itemAt({ actor }: ManyShapesActorSheet, { dataset }: HTMLElement): Item | undefined {
  return actor.items.get(dataset.item ?? "");
}

export const KIT_ACTIONS: Actions<ManyShapesActorSheet> = {
  async createItem(_event, { dataset: { value: type = "" } }) {
    openSheet((await createEmbedded(this.actor, "Item", [{ type, name: t(`Sheet.New.${type}`) }]))[0]);
  },
  openItem(_event, target) {
    openSheet(itemAt(this, target));
  },
  async deleteItem(_event, target) {
    const item = itemAt(this, target);
    if (item && (await confirm("Delete", { name: item.name }))) await item.delete();
  },
  /** Equipped, a GM's override, or a favourite. */
  async toggleItem(_event, target) {
    const item = itemAt(this, target);
    const path = `system.${target.dataset.value ?? ""}`;
    if (item) await update(item, { [path]: !storedAt(item, path) });
  },
  recoverItem(_event, { dataset: { item = "" } }) {
    return tell(recover(this.actor, item));
  },
  usePower(event, { dataset: { item = "" } }) {
    return promptRoll(this.actor, { power: item }, event);
  },
  endPower(_event, { dataset: { item = "" } }) {
    return tell(endPower(this.actor, item));
  },
  addForm() {
    return promptAddForm(this.actor);
  },
  moveForm(_event, { dataset: { item = "", value } }) {
    return tell(moveForm(this.actor, item, Number(value)));
  },
  restoreForms() {
    return promptRestoreForms(this.actor);
  },
};
