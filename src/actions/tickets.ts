import { modelOf } from "../models/actors/actor-model";
import { cardOf } from "../models/card-model";
import { actorFromUuid } from "../platform/documents";
import { type Ticket, ticketState } from "../rules/ledger";
import { type Phrase, phrase } from "../rules/text";

/** A card is dated by the server. Its `timestamp` may come from its author's clock, which could be far behind. */
export function ticketOf(message: ChatMessage, id: string): Ticket {
  return { id, at: message._stats.createdTime ?? message.timestamp };
}

/** Why an actor can no longer take something on a card, if it cannot. */
export function closed(actor: Actor, ticket: Ticket): Phrase | null {
  const claims = modelOf(actor)?.stored.claims;
  const state = claims ? ticketState(claims, ticket) : "expired";
  return state === "open" ? null : phrase(`Refused.${state}`);
}

/** The ticket for the one reroll of a card's roll. Once it is taken, a newer card has that roll's hit. */
export function rerollTicket(message: ChatMessage, report: number, at: number): Ticket {
  return ticketOf(message, `${message.id ?? ""}.${report}.reroll.${at}`);
}

/** Whether the roll that dealt a card's hit has been rerolled since. */
export function superseded(message: ChatMessage, hitId: string): boolean {
  return !!cardOf(message)?.reports.some(({ actor, rolls }, report) => {
    const at = rolls.findIndex(({ victim }) => victim?.id === hitId);
    const { id } = rerollTicket(message, report, at);
    return modelOf(actorFromUuid(actor))?.stored.claims.taken.some((claim) => claim.id === id);
  });
}
