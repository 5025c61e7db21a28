import { choice, count, group, groupOf, list, type Schema, toggle, words } from "../../platform/fields";
import {
  type ArmorData,
  type CarriedData,
  type Possession,
  POWER_KINDS,
  POWER_RESOURCES,
  type PowerData,
  WEAPON_KINDS,
  type WeaponData,
  type WeaponFigures,
} from "../../rules/kit";
import { WORST } from "../../rules/track";
import { type Described, describedSchema, ItemModel, modelsOf } from "./item-model";

export const ARS_FIGURES = ["initiative", "attack", "defense", "damage"] as const;

export function weaponFigures(): Schema<WeaponFigures> {
  return {
    rating: count(0, [-20, 20]),
    rank: count(1, [0, WORST]),
    ars: groupOf(ARS_FIGURES, () => count(0, [-50, 50])),
  };
}

function carriedSchema(): Schema<CarriedData & Described> {
  return { ...describedSchema(), equipped: toggle(true), large: toggle(), technology: toggle(), override: toggle() };
}

export class WeaponModel extends ItemModel {
  static override defineSchema(): Schema<WeaponData & Described> {
    return {
      ...carriedSchema(),
      ...weaponFigures(),
      kind: choice(WEAPON_KINDS, "melee"),
      silver: toggle(),
      ability: words(),
    };
  }

  readonly type = "weapon";
}
export interface WeaponModel extends WeaponData {}

export class ArmorModel extends ItemModel {
  static override defineSchema(): Schema<ArmorData & Described> {
    return {
      ...carriedSchema(),
      general: count(1, [0, 20]),
      ballistic: count(0, [0, 20]),
      protection: count(1, [0, 100]),
      burst: count(5, [0, 100]),
    };
  }

  readonly type = "armor";
}
export interface ArmorModel extends ArmorData {}

export class GearModel extends ItemModel {
  static override defineSchema(): Schema<CarriedData & Described> {
    return carriedSchema();
  }

  readonly type = "gear";
}
export interface GearModel extends CarriedData {}

export class PowerModel extends ItemModel {
  static override defineSchema(): Schema<PowerData & Described> {
    return {
      ...describedSchema(),
      kind: choice(POWER_KINDS),
      cost: group<PowerData["cost"]>({ resource: choice(POWER_RESOURCES, "willpower"), amount: count(0, [0, 100]) }),
      pool: list(words()),
      forms: list(words()),
      sustained: toggle(),
      override: toggle(),
    };
  }

  readonly type = "power";
}
export interface PowerModel extends PowerData {}

export type PossessionModel = (WeaponModel | ArmorModel | GearModel | PowerModel) & Possession;

export function isPossession(model: unknown): model is PossessionModel {
  return [WeaponModel, ArmorModel, GearModel, PowerModel].some((kind) => model instanceof kind);
}

export function possessionsOf(actor: Actor): PossessionModel[] {
  return modelsOf<unknown>(actor.items, ItemModel).filter(isPossession);
}
