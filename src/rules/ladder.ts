import type { Modifier } from "./changes";
import { type Form, type FormData, PLAIN_FORM } from "./form";
import type { NaturalWeapon } from "./kit";

export const LADDER_LINEAGES = ["garou", "uratha"] as const;
export type LadderLineage = (typeof LADDER_LINEAGES)[number];

export const CREATURE_CLASSES = ["mortal", "enhancedMortal", "supernatural"] as const;
export type CreatureClass = (typeof CREATURE_CLASSES)[number];

export const DREADS = ["none", "delirium", "lunacy"] as const;

/** What a werewolf's form stores. Its modifiers are not here: they are the changes of its effect. */
export interface LadderFormData extends FormData {
  lineage: LadderLineage;
  /** The births that call this form their own. */
  nativeTo: string[];
  /** Frenzy and Death Rage force it. */
  war: boolean;
  /** The severity of attacks made by muscle, from 0 for the lightest. */
  rank: number;
  /** The worst severity that it can do to a spirit, or -1 for no harm. */
  spiritRank: number;
  creatureClass: CreatureClass;
  dread: (typeof DREADS)[number];
  /** A disguise prevents the dread. */
  disguisable: boolean;
  /** Added to a witness's Willpower. */
  lunacyModifier: number;
  speech: string;
  body: string;
}

export type LadderForm = LadderFormData & Form;

/** A column of a lineage's table of forms. Its name, speech and body are the language keys under `Form.<identifier>`. */
export interface StandardForm extends Partial<Omit<LadderFormData, "weapons" | "art" | "speech" | "body">> {
  identifier: string;
  /** By modifier id. */
  modifiers: Partial<Record<string, number>>;
  /** The token keeps its own art. */
  ownArt?: boolean;
  /** Each name is the key under `Weapon`. */
  weapons?: Pick<NaturalWeapon, "name" | "rating" | "rank">[];
}

/** What a lineage with a ladder of forms brings to the form items and their editor. */
export interface Ladder {
  lineage: LadderLineage;
  births: readonly string[];
  modifiers: readonly Modifier[];
  /** The fields of a form that mean something to this lineage. */
  fields: readonly (keyof LadderFormData)[];
  standard: readonly StandardForm[];
}

export const PLAIN_LADDER_FORM: LadderForm = {
  ...PLAIN_FORM,
  lineage: "garou",
  nativeTo: [],
  war: false,
  rank: 0,
  spiritRank: -1,
  creatureClass: "mortal",
  dread: "none",
  disguisable: false,
  lunacyModifier: 0,
  speech: "",
  body: "",
};
