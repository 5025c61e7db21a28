import type { Change, Effect } from "./changes";
import { type Form, type Outfit, wears } from "./form";
import type { Guard } from "./game";
import { inUse, type KitState, type Possession } from "./kit";
import type { Claims, Offer, Turn } from "./ledger";
import type { Meter } from "./numbers";
import { type Phrase, type Text, traitName } from "./text";
import type { Status } from "./track";
import type { World } from "./world";

/** The play state that every actor stores. */
export interface PlayState extends KitState, Outfit {
  /** The status that wounds have set, as against one set by hand. */
  felled: Status | "";
  claims: Claims;
  turns: Turn[];
}

/** What every actor derives. */
export interface Traits {
  health: Meter;
  initiative: number;
  defense: number;
  armor: Guard["armor"];
}

/** Everything that the rules read of an actor. */
export interface Facts<State, Kind extends Form = Form> {
  readonly stored: State;
  readonly forms: Kind[];
  readonly items: Possession[];
  /** The actor's own effects. */
  readonly effects: Effect[];
  /** Unconscious or dead by someone's say, whatever the wounds. */
  readonly downByHand: Status | null;
  readonly world: World;
}

export interface Outcome {
  /** The whole play state, to be written as one. */
  play: Record<string, unknown>;
  events: Phrase[];
  offers: Offer[];
}

/** A named number: a trait that can be rolled, or one that a form can change. */
export interface Stat {
  id: string;
  label: Text;
  value: number;
}

export interface Resource extends Meter {
  id: string;
}

/** A copy for commands to work on. They set fields one level under `keys`, and replace whatever lies deeper. */
export function workingCopy<State extends PlayState>(stored: State, keys: readonly string[]): State {
  const state = { ...stored };
  for (const key of keys as (keyof State)[]) {
    const value = state[key];
    if (typeof value === "object" && value && !Array.isArray(value)) state[key] = { ...value };
  }
  return state;
}

/** The changes of the actor's own effects, of the forms and parts that it wears, and of the items that it can use. */
export function changesInForce({ effects, forms, items }: Facts<PlayState>, state: PlayState, body: Form): Change[] {
  const inForce = [...effects];
  for (const form of forms) inForce.push(...form.effects.filter(({ part }) => wears(state, form.identifier, part)));
  for (const item of items) if (inUse(item, body, state)) inForce.push(...item.effects);
  return inForce.flatMap(({ changes }) => changes);
}

export function statsOf(values: Record<string, number>): Stat[] {
  return Object.keys(values).map((id) => ({ id, label: traitName(id), value: values[id] ?? 0 }));
}
