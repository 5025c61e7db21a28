import type { CardRoll, Report } from "../models/card-model";
import { type Check, type Result, succeeded, tune, type Tuning } from "../rules/check";
import type { Creature } from "../rules/creature";
import type { Power } from "../rules/kit";
import type { Ticket } from "../rules/ledger";
import { phrase, Refusal, refuseIf } from "../rules/text";
import { act, type CardOptions, type Verdict } from "./act";
import { throwDice } from "./dice";

export interface RollOptions extends CardOptions {
  tuning?: Tuning;
}

/** What is rolled: traits by their ids, a task that the rules name, or a power by its item's id. */
export type Subject = { traits: string[] } | { task: string } | { power: string };

function powerOf(creature: Creature, id: string): Power {
  const power = creature.possessions.find((item) => item.id === id);
  if (power?.type !== "power") throw new Refusal(phrase("Refused.noSuchItem"));
  return power;
}

/** The roll for a subject, before a player tunes it. A power without a pool has none. */
export function checkFor(creature: Creature, subject: Subject): Check | null {
  if ("traits" in subject) return creature.check(subject.traits);
  if ("task" in subject) return creature.task(subject.task);
  const { pool, name } = powerOf(creature, subject.power);
  return pool.length ? { ...creature.check(pool), title: name } : null;
}

export function toneOf(results: Result[]): Report["tone"] {
  if (results.some(succeeded)) return "good";
  return results.every(({ grade }) => grade === "total") ? "plain" : "bad";
}

/** Takes what a roll costs. It is tried before any dice are thrown, so that a refusal throws none. */
function pay(creature: Creature, subject: Subject, check: Check | null, ticket?: Ticket): void {
  if (ticket) creature.claim(ticket);
  if ("power" in subject) {
    const power = powerOf(creature, subject.power);
    refuseIf(creature.cannotAct() ?? creature.lockOf(power));
    creature.pay(power.cost);
  }
  if (check) creature.payFor(check);
}

/** Rolls traits or a task, or uses a power. `ticket` is the offer on a card that led here. */
export function roll(
  actor: Actor,
  subject: Subject,
  { tuning, ...options }: RollOptions = {},
  ticket?: Ticket,
): Promise<Verdict> {
  return act(actor, async (read) => {
    const planner = read().creature();
    const plain = checkFor(planner, subject);
    const check = plain && tune(plain, tuning);
    pay(planner, subject, check, ticket);
    const dice: Roll[] = [];
    const rolls: CardRoll[] = check ? [{ check, result: await throwDice(planner.game.roll(check), dice) }] : [];

    const creature = read().creature();
    const results = rolls.map(({ result }) => result);
    const ok = results.every((result) => succeeded(result) || result.grade === "total");
    pay(creature, subject, check, ticket);
    for (const made of rolls) if ("task" in subject) creature.resolveTask(subject.task, made.check, made.result);
    const power = "power" in subject ? powerOf(creature, subject.power) : undefined;
    if (power?.sustained && ok) creature.sustain(power, true);
    // A reroll changes only the dice, so a roll that has had consequences cannot have one.
    if (check && power?.sustained) check.rerollable = false;
    return {
      ...options,
      creature,
      ok,
      dice,
      title: check?.title ?? power?.name ?? "",
      report: { tone: toneOf(results), rolls },
    };
  });
}

export function endPower(actor: Actor, id: string): Promise<Verdict> {
  return act(actor, (read) => {
    const creature = read().creature();
    const power = powerOf(creature, id);
    creature.sustain(power, false);
    return { creature, title: power.name, card: "ifEventful" };
  });
}
