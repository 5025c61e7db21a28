import { creatureOf } from "../models/actors/actor-model";
import { type CardRoll, cardOf, type Report } from "../models/card-model";
import { visibilityOf } from "../platform/chat";
import { actorFromUuid } from "../platform/documents";
import { succeeded } from "../rules/check";
import type { Creature } from "../rules/creature";
import { GAMES } from "../rules/games";
import type { Offer, Ticket } from "../rules/ledger";
import { type Phrase, phrase, Refusal, refuseIf } from "../rules/text";
import { same } from "../rules/undo";
import { act, mustBeGM, refusing, type Verdict } from "./act";
import { outcomeOf } from "./attack";
import { visibilityFor } from "./cards";
import { throwDice } from "./dice";
import { roll, type RollOptions, toneOf } from "./roll";
import { closed, rerollTicket, ticketOf } from "./tickets";

export { rerollTicket };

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

/** Why a roll on a card cannot be rerolled, whatever the roller can pay. */
export function cannotReroll(message: ChatMessage, { check, victim, rerolled }: CardRoll): Phrase | null {
  if (!check.rerollable || rerolled || !GAMES[check.game].reroll) return phrase("Refused.noReroll");
  const target = victim && actorFromUuid(victim.actor);
  return target && closed(target, ticketOf(message, victim.id)) ? phrase("Refused.landed") : null;
}

/** Spends to reroll some dice of a card's roll. The card's author may be someone else, so the result is a new card. */
export function reroll(message: ChatMessage, reportAt: number, rollAt: number, picks: number[]): Promise<Verdict> {
  return refusing(() => {
    const report: Report | undefined = cardOf(message)?.reports[reportAt];
    const made = report?.rolls[rollAt];
    const actor = report && actorFromUuid(report.actor);
    if (!made || !actor) throw new Refusal(phrase("Refused.badCard"));
    refuseIf(cannotReroll(message, made));
    const rule = GAMES[made.check.game].reroll;
    const chosen = [...new Set(picks)].filter((at) => made.result.throws[0]?.faces[at]);
    if (!rule || !chosen.length || chosen.length > rule.most)
      throw new Refusal(phrase("Refused.picks", { most: rule?.most ?? 0 }));

    return act(actor, async (read) => {
      const pay = (): Creature => {
        const creature = read().creature();
        creature.claim(rerollTicket(message, reportAt, rollAt));
        creature.pay({ resource: rule.resource, amount: 1 });
        return creature;
      };
      pay();
      const dice: Roll[] = [];
      const result = await throwDice(rule.roll(made.result, chosen), dice);
      const rolls = [{ ...made, result, rerolled: true }];
      const { hits, details } = outcomeOf(rolls);
      const title = phrase("Title.rerolled", { roll: made.check.title });
      const visibility = visibilityOf(message);
      return {
        creature: pay(),
        ok: succeeded(result),
        title,
        dice,
        hits,
        visibility,
        report: { tone: toneOf([result]), rolls, details },
      };
    });
  });
}
