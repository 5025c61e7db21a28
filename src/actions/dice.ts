import type { Throwing } from "../rules/check";

/** Throws real Foundry dice for as long as the rules ask for more. Each throw is added to `rolls`, for the card. */
export async function throwDice<Meaning>(throwing: Throwing<Meaning>, rolls: Roll[]): Promise<Meaning> {
  let step = throwing.next();
  while (!step.done) {
    const roll = await new Roll(`${step.value}d10`).evaluate();
    rolls.push(roll);
    step = throwing.next(roll.dice.flatMap(({ results }) => results.map(({ result }) => result)));
  }
  return step.value;
}
