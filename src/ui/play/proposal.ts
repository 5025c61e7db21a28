import type { CardOptions, Verdict } from "../../actions/act";
import { creatureOf } from "../../models/actors/actor-model";
import { actorFromUuid } from "../../platform/documents";
import type { Check, Tuning } from "../../rules/check";
import type { Creature } from "../../rules/creature";
import { type Phrase, phrase, Refusal, type Text } from "../../rules/text";

/** The click or key that began something. */
export type Gesture = { shiftKey?: boolean; detail?: number } | null;

/** What a player has picked in a dialog, by the control's name. */
export type Choices = Partial<Record<string, string>>;

/** What would be done as things stand. Whatever else it holds is for the dialog's templates. */
export interface Proposal {
  title?: Text;
  check?: Check | null;
  refused?: Phrase | null;
  /** Another choice in the dialog could get past the refusal. */
  avoidable?: boolean;
  /** There is nothing to choose, so it needs no dialog. */
  free?: boolean;
  /** The dialog may not be skipped. */
  asks?: boolean;
  run?: (options?: CardOptions) => Promise<Verdict>;
  [shown: string]: unknown;
}

export type Propose = (choices: Choices, tuning: Tuning) => Proposal | Promise<Proposal>;

/** A proposal that the rules reject outright is one that holds only their reason. */
export async function consider(propose: Propose, choices: Choices = {}, tuning: Tuning = {}): Promise<Proposal> {
  try {
    return await propose(choices, tuning);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.reason };
    throw error;
  }
}

/** An actor as this user may play it. A dialog can outlast the actor, or the user's rights to it. */
export function played(actor: Actor): Creature {
  const creature = creatureOf(actor);
  const reason = !actorFromUuid(actor.uuid) ? "gone" : !actor.isOwner && "notOwner";
  if (reason || !creature) throw new Refusal(phrase(`Refused.${reason || "foreignActor"}`, { actor: actor.name }));
  return creature;
}
