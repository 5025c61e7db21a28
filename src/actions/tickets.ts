import { modelOf } from "../models/actors/actor-model";
import { type Ticket, ticketState } from "../rules/ledger";
import { type Phrase, phrase } from "../rules/text";

export function ticketOf(message: ChatMessage, id: string): Ticket {
  return { id, at: message.timestamp ?? 0 };
}

/** Why an actor can no longer take something on a card, if it cannot. */
export function closed(actor: Actor, ticket: Ticket): Phrase | null {
  const claims = modelOf(actor)?.stored.claims;
  const state = claims ? ticketState(claims, ticket) : "expired";
  return state === "open" ? null : phrase(`Refused.${state}`);
}
