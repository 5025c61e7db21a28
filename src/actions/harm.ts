import { creatureOf } from "../models/actors/actor-model";
import { announce } from "../platform/hooks";
import { hitName } from "../rules/crossover";
import type { Ticket } from "../rules/ledger";
import { phrase, refuseIf } from "../rules/text";
import { badHit, type Hit } from "../rules/wounds";
import { act, type CardOptions, type Verdict } from "./act";
import { visibilityFor } from "./cards";

/** Lands a hit at once. It gets a card of its own, unless `ticket` says that it has one already. */
export async function harm(actor: Actor, hit: Hit, soak: number, ticket?: Ticket): Promise<Verdict> {
  let spent = 0;
  const verdict = await act(actor, (read) => {
    const creature = read().creature();
    spent = Math.min(soak, creature.soakable(hit));
    if (ticket) creature.claim(ticket);
    creature.harm(hit, soak);
    const title = phrase(hit.silver ? "Title.hitBySilver" : "Title.hit", { hit: hitName(creature.game.id, hit) });
    return {
      creature,
      title,
      report: { tone: "bad" },
      card: ticket ? "never" : "ifEventful",
      visibility: visibilityFor(actor),
    };
  });
  const severity = creatureOf(actor)?.game.severities[hit.rank] ?? null;
  if (verdict.ok) announce("harm", actor, { amount: hit.amount, severity, silver: hit.silver, soak: spent });
  return verdict;
}

export function heal(actor: Actor, amount: number, rank?: number, options?: CardOptions): Promise<Verdict> {
  return act(actor, (read) => {
    const creature = read().creature();
    creature.heal(amount, rank);
    return {
      creature,
      title: phrase("Title.healed"),
      report: { tone: "good" },
      visibility: visibilityFor(actor),
      ...options,
    };
  });
}

/** An edit of a Health bar: boxes are marked as lightly as can be, and the lightest wounds are cleared first. */
export function editHealth(actor: Actor, value: number, isDelta: boolean): Promise<Verdict> {
  return act(actor, (read) => {
    const creature = read().creature();
    const { health } = creature.traits;
    const wanted = Math.round(isDelta ? health.value + value : Math.max(0, value));
    const boxes = health.value - Math.min(wanted, health.max);
    refuseIf(badHit({ amount: Math.abs(boxes), rank: 0, silver: false }));
    creature.adjustHealth(boxes);
    return { creature, title: phrase("Title.health"), card: "ifEventful", visibility: visibilityFor(actor) };
  });
}
