import { aimAt, blowOf, deal } from "../../../src/rules/crossover";
import { DEFAULTS } from "../../../src/rules/world";
import { roll } from "./dice.mjs";
import { gist } from "./words.mjs";

/** An attack with the weapon of this name, or else the first to hand. `land` rolls it and lets the victim suffer. */
export function attack(attacker, victim, { weapon: name, rate = DEFAULTS.conversionRate } = {}) {
  const { creature } = attacker;
  const strike = creature.strike(creature.weapons.find((each) => !name || each.name === name));
  const { guard } = victim.creature;
  const check = aimAt(strike, guard, rate);
  const land = (faces) => {
    const dealt = deal(blowOf(strike), roll(check, faces), guard, rate);
    if (dealt) victim.act((target) => target.harm(dealt.hit));
    return dealt && { ...dealt.hit, steps: dealt.steps.map(gist) };
  };
  return { check, land };
}
