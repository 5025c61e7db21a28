import type { Effect } from "./changes";
import type { NaturalWeapon } from "./kit";
import { phrase, type Text } from "./text";

export const FORM_LIMITS = ["technology", "firearms", "melee", "armor", "fightingStyles"] as const;
export type FormLimit = (typeof FORM_LIMITS)[number];

export const EXTENTS = ["whole", "half", "part"] as const;
export type Extent = (typeof EXTENTS)[number];

/** What werewolves' forms and magi's shapes both store. */
export interface FormData {
  /** Stays the same when the form is renamed. Actors, macros and powers refer to it. */
  identifier: string;
  /** `src` is a file, a wildcard pattern whose matches are in `files`, or null for the token's own art. */
  art: { src: string | null; files: string[] };
  /** Squares on a side, or null for the token's own. */
  footprint: number | null;
  cannotUse: FormLimit[];
  weapons: NaturalWeapon[];
}

export interface Form extends FormData {
  readonly name: Text;
  readonly effects: Effect[];
}

export interface WornPart {
  form: string;
  part: string;
}

/** What an actor is wearing: all that it stores of its forms. */
export interface Outfit {
  form?: string;
  parts?: WornPart[];
}

/** The body of someone who does not shift, or whose form is missing. */
export const PLAIN_FORM: Form = {
  identifier: "",
  name: phrase("Form.none"),
  art: { src: null, files: [] },
  footprint: null,
  cannotUse: [],
  weapons: [],
  effects: [],
};

/** Whether a form's main effect, or one of its parts, is in force. */
export function wears(outfit: Outfit, form: string, part: string): boolean {
  return part ? !!outfit.parts?.some((worn) => worn.form === form && worn.part === part) : outfit.form === form;
}
