import {
  artPath,
  choice,
  count,
  group,
  list,
  optionalDecimal,
  type Schema,
  toggle,
  words,
} from "../../platform/fields";
import {
  GENERAL_FORM_IDS,
  LARGEST_SIZE,
  MAKE_IDS,
  type Shape,
  type ShapeData,
  SMALLEST_SIZE,
} from "../../rules/calatin/shape";
import { FORM_LIMITS, type FormData } from "../../rules/form";
import type { NaturalWeapon } from "../../rules/kit";
import { CREATURE_CLASSES, DREADS, LADDER_LINEAGES, type LadderFormData } from "../../rules/ladder";
import { WORST } from "../../rules/track";
import { type Described, describedSchema, ItemModel } from "./item-model";
import { weaponFigures } from "./possessions";

export const FOOTPRINTS = [0.5, 100] as const;

function formSchema(): Schema<FormData & Described> {
  return {
    ...describedSchema(),
    identifier: words(),
    art: group<FormData["art"]>({ src: artPath(), files: list(words()) }),
    footprint: optionalDecimal(FOOTPRINTS),
    cannotUse: list(choice(FORM_LIMITS)),
    weapons: list(group<NaturalWeapon>({ name: words(), part: words(), ...weaponFigures() })),
  };
}

/** Something that an actor can wear: a werewolf's form or a magus's shape. */
export abstract class WearableModel extends ItemModel {}
export interface WearableModel extends FormData {}

export class FormModel extends WearableModel {
  static override defineSchema(): Schema<LadderFormData & Described> {
    return {
      ...formSchema(),
      lineage: choice(LADDER_LINEAGES),
      nativeTo: list(words()),
      war: toggle(),
      rank: count(0, [0, WORST]),
      spiritRank: count(-1, [-1, WORST]),
      creatureClass: choice(CREATURE_CLASSES),
      dread: choice(DREADS),
      disguisable: toggle(),
      lunacyModifier: count(0, [-10, 10]),
      speech: words(),
      body: words(),
    };
  }
}
export interface FormModel extends LadderFormData {}

export class ShapeModel extends WearableModel implements Shape {
  static override defineSchema(): Schema<ShapeData & Described> {
    return {
      ...formSchema(),
      generalForm: choice(GENERAL_FORM_IDS),
      size: count(0, [SMALLEST_SIZE, LARGEST_SIZE]),
      make: choice(MAKE_IDS),
      might: count(0, [0, 1000]),
      human: toggle(),
      movement: words(),
      senses: words(),
      favorite: toggle(),
    };
  }
}
export interface ShapeModel extends ShapeData {}
