import { type CardRoll, cardOf, type Report } from "../models/card-model";
import { visibilityOf } from "../platform/chat";
import { actorFromUuid } from "../platform/documents";
import { succeeded } from "../rules/check";
import type { Creature } from "../rules/creature";
import { GAMES } from "../rules/games";
import { type Phrase, phrase, Refusal, refuseIf } from "../rules/text";
import { act, refusing, type Verdict } from "./act";
import { outcomeOf } from "./attack";
import { throwDice } from "./dice";
import { toneOf } from "./roll";
import { closed, rerollTicket, ticketOf } from "./tickets";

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
