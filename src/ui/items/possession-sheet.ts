import { creatureOf, shifterOf } from "../../models/actors/actor-model";
import { WearableModel } from "../../models/items/forms";
import { modelsOf } from "../../models/items/item-model";
import { PowerModel } from "../../models/items/possessions";
import type { RenderOptions } from "../../platform/apps";
import { say, t } from "../../platform/language";
import { CHARACTERISTICS } from "../../rules/calatin/traits";
import { GAROU_ATTRIBUTE_IDS, GAROU_SKILL_IDS } from "../../rules/garou/traits";
import { LADDERS } from "../../rules/ladders";
import { type Text, traitName } from "../../rules/text";
import { URATHA_ATTRIBUTE_IDS, URATHA_SKILL_IDS } from "../../rules/uratha/traits";
import { ManyShapesItemSheet } from "./item-sheet";

const WEREWOLF_TRAITS = ["primalUrge", "willpower"];
/** What a power that nobody owns yet may roll, by game. */
const GAME_TRAITS = {
  garou: [...GAROU_ATTRIBUTE_IDS, ...GAROU_SKILL_IDS, ...WEREWOLF_TRAITS],
  uratha: [...URATHA_ATTRIBUTE_IDS, ...URATHA_SKILL_IDS, ...WEREWOLF_TRAITS],
  calatin: CHARACTERISTICS,
};

function traitGroups(actor: Actor | null): { key: string; traits: { id: string; label: Text }[] }[] {
  const rollable = creatureOf(actor)?.rollable;
  return rollable
    ? Object.entries(rollable).map(([group, traits]) => ({ key: `Group.${group}`, traits }))
    : Object.entries(GAME_TRAITS).map(([game, ids]) => ({
        key: `Game.${game}`,
        traits: ids.map((id) => ({ id, label: traitName(id) })),
      }));
}

/** The forms that a power could be tied to: its owner's, or else the standard ones and the world's. */
function formsFor(actor: Actor | null, chosen: string[]): { id: string; label: string }[] {
  const known = shifterOf(actor)?.forms ?? [
    ...Object.values(LADDERS).flatMap(({ standard }) =>
      standard.map(({ identifier }) => ({ identifier, name: t(`Form.${identifier}.name`) })),
    ),
    ...modelsOf(game.items, WearableModel).filter(({ parent }) => parent.visible),
  ];
  const names = new Map(known.map(({ identifier, name }) => [identifier, say(name)]));
  return [...new Set([...names.keys(), ...chosen])].map((id) => ({
    id,
    label: names.get(id) ?? t("Item.missing", { id }),
  }));
}

/** The sheet of a weapon, armour, gear or a power. */
export class PossessionSheet extends ManyShapesItemSheet {
  protected readonly unusedTabs = ["modifiers", "weapons", "parts", "art"];

  /** A trait is taken out of the pool by choosing none in its place. */
  store(path: string, value: unknown): Promise<void> {
    const at = /^system\.pool\.(\d+)/.exec(path)?.[1];
    return at
      ? this.storeField("system.pool", this.listAt("system.pool").toSpliced(Number(at), 1, value).filter(Boolean))
      : this.storeField(path, value);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = await super._prepareContext(options);
    const { actor } = this.item;
    const [power] = modelsOf([this.item], PowerModel);
    if (!power) return context;
    const groups = traitGroups(actor);
    return {
      ...context,
      groups,
      pool: [...power.pool, ""].map((id) => ({
        id,
        missing: id && !groups.some(({ traits }) => traits.some((trait) => trait.id === id)),
      })),
      forms: this.ticks("system.forms", formsFor(actor, power.forms)),
    };
  }
}
