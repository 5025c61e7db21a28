import { creatureOf } from "../models/actors/actor-model";
import { cardOf } from "../models/card-model";
import { actorFromUuid } from "../platform/documents";
import type { Offer, Ticket } from "../rules/ledger";
import { type Phrase, phrase, Refusal, refuseIf } from "../rules/text";
import { same } from "../rules/undo";
import { act, mustBeGM, refusing, type Verdict } from "./act";
import { visibilityFor } from "./cards";
import { roll, type RollOptions } from "./roll";
import { closed, ticketOf } from "./tickets";

/** A button on a card, for one actor to take once. */
export interface CardOffer {
  actor: Actor;
  offer: Offer;
  ticket: Ticket;
  /** The place of its report on the card, or the id of the hit that led to it. */
  origin: number | string;
  /** Why it can no longer be taken. */
  closed: Phrase | null;
}

/** Everything that a card offers: in its reports, and in what came of its hits. */
export function offersOn(message: ChatMessage): CardOffer[] {
  const { reports = [], hits = [] } = cardOf(message) ?? {};
  const origins = [
    ...reports.map((report, origin) => ({ ...report, origin })),
    ...hits.map(({ actor, id }) => ({ actor, origin: id, offers: null })),
  ];
  return origins.flatMap(({ actor: uuid, origin, offers }) => {
    const actor = actorFromUuid(uuid);
    const state = creatureOf(actor)?.state;
    if (!actor || !state) return [];
    return (offers ?? state.claims.taken.find(({ id }) => id === origin)?.offers ?? []).map((offer, at) => {
      const ticket = ticketOf(message, `${message.id ?? ""}.${origin}.${at}`);
      const lapsed = offer.turn && !same(offer.turn, state.turns.at(-1)) ? phrase("Refused.lapsed") : null;
      return { actor, offer, ticket, origin, closed: closed(actor, ticket) ?? lapsed };
    });
  });
}

/** Takes up one of a card's offers, by the id of its ticket. `options` is for one that rolls. */
export function takeOffer(message: ChatMessage, id: string, options?: RollOptions): Promise<Verdict> {
  return refusing(() => {
    const found = offersOn(message).find(({ ticket }) => ticket.id === id);
    if (!found) throw new Refusal(phrase("Refused.badCard"));
    const { actor, offer, ticket } = found;
    if (offer.gmOnly) mustBeGM();
    refuseIf(found.closed);
    if (offer.rolls) return roll(actor, { task: offer.id }, options, ticket);
    return act(actor, (read) => {
      const creature = read().creature();
      creature.claim(ticket);
      creature.accept(offer);
      return { creature, title: phrase(`Task.${offer.id}`), visibility: visibilityFor(actor) };
    });
  });
}
