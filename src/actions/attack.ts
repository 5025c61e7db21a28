import { creatureOf } from "../models/actors/actor-model";
import type { CardHit, CardRoll, Report, Victim } from "../models/card-model";
import { SETTINGS } from "../models/settings";
import { type Check, costsOf, succeeded, tune, type Tuning } from "../rules/check";
import type { Creature } from "../rules/creature";
import { aimAt, blowOf, deal, hitName } from "../rules/crossover";
import type { Strike } from "../rules/game";
import { oversize } from "../rules/games";
import { phrase, Refusal, refuseIf, type Text } from "../rules/text";
import { act, type Verdict } from "./act";
import { throwDice } from "./dice";
import { type Target, victimOf } from "./targets";
import { type RollOptions, toneOf } from "./roll";

export interface Aim {
  check: Check;
  victim?: Victim;
}

export interface AttackPlan {
  strike: Strike;
  /** One roll for each target, since each has its own defence. With no target there is still one. */
  aims: Aim[];
}

export function planAttack(creature: Creature, weaponId: string, targets: Target[], tuning?: Tuning): AttackPlan {
  const weapon = creature.weapons.find(({ id }) => id === weaponId);
  if (!weapon) throw new Refusal(phrase("Refused.noSuchWeapon"));
  refuseIf(creature.cannotAct() ?? weapon.lock);
  const strike = creature.strike(weapon);
  const rate = SETTINGS.conversionRate.value;
  const aims = targets.flatMap((target): Aim[] => {
    const defender = creatureOf(target.actor);
    return defender
      ? [{ check: tune(aimAt(strike, defender.guard, rate), tuning), victim: victimOf(target, defender) }]
      : [];
  });
  return { strike, aims: aims.length ? aims : [{ check: tune(aimAt(strike, null, rate), tuning) }] };
}

/** What these attack rolls deal: a hit for each victim, or a line for the GM to read where there was none. */
export function outcomeOf(rolls: CardRoll[]): { hits: CardHit[]; details: Text[] } {
  const hits: CardHit[] = [];
  const details: Text[] = [];
  for (const { blow, result, victim } of rolls) {
    const dealt =
      blow && deal(blow, result, victim ?? { game: blow.game, spirit: false }, SETTINGS.conversionRate.value);
    if (dealt && victim) hits.push({ ...victim, ...dealt.hit, steps: dealt.steps });
    else if (dealt) details.push(phrase("Convert.untargeted", { hit: hitName(blow.game, dealt.hit) }));
  }
  return { hits, details };
}

export function attack(
  actor: Actor,
  weaponId: string,
  targets: Target[],
  { tuning, ...options }: RollOptions = {},
): Promise<Verdict> {
  return act(actor, async (read) => {
    const planner = read().creature();
    const { strike, aims } = planAttack(planner, weaponId, targets, tuning);
    // What the attacker spends counts against every target, and is paid once.
    const costs = costsOf(tune(strike.check, tuning));
    for (const { check } of aims) refuseIf(oversize(check));
    for (const cost of costs) planner.pay(cost);

    const dice: Roll[] = [];
    const rolls: CardRoll[] = [];
    for (const aim of aims)
      rolls.push({ ...aim, blow: blowOf(strike), result: await throwDice(planner.game.roll(aim.check), dice) });

    const creature = read().creature();
    for (const cost of costs) creature.pay(cost);
    const results = rolls.map(({ result }) => result);
    const ok = results.some(succeeded);
    const { hits, details } = outcomeOf(rolls);
    const report: Partial<Report> = { tone: toneOf(results), rolls, details };
    return {
      ...options,
      creature,
      ok,
      dice,
      hits,
      report,
      title: phrase(ok ? "Title.attackHit" : "Title.attackMissed", { weapon: strike.weapon.name }),
    };
  });
}
