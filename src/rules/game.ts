import type { Check, CheckSettings, GameId, Odds, Result, Throwing } from "./check";
import type { Weapon } from "./kit";

/** A control that a game's roll dialog offers. Its label is `Setting.<game>.<id>`. */
export interface CheckControl {
  id: keyof CheckSettings;
  /** With neither of these, it is a switch. */
  range?: readonly [min: number, max: number];
  choices?: readonly (string | number)[];
}

/** What an attacker brings to an attack, before there is a target. */
export interface Strike {
  check: Check;
  weapon: Weapon;
  /** Added to the damage of a hit, in the attacker's own terms. */
  damage: number;
  /** Severity, from 0 for the lightest. */
  rank: number;
  /** The worst rank that it can do to a spirit, or -1 for no harm. */
  spiritRank: number;
}

/** What a target sets against an attack. */
export interface Guard {
  game: GameId;
  defense: number;
  armor: { general: number; ballistic: number };
  spirit: boolean;
}

/** One of the three games: its dice, its attacks and its words for wounds. Shifters and extras share it. */
export interface Game {
  id: GameId;
  /** Lightest first. Empty in a game that counts damage against Soak. */
  severities: readonly string[];
  /** Whether lines add up to a number of dice, and damage to points on a track. */
  pooled: boolean;
  controls: readonly CheckControl[];
  /** What a check starts with, unless it says otherwise. */
  defaults: CheckSettings;
  /** The dice in the pool, or the bonus on the die. */
  size(check: Check): number;
  odds(check: Check): Odds;
  roll(check: Check): Throwing<Result>;
  /** The die that is added to Initiative. */
  initiativeDie(): Throwing<Pick<Result, "throws" | "total">>;
  /** The strike's check against one target, whose guard is already in this game's terms. */
  aim(strike: Strike, guard: Guard): Check;
  /** The damage of a strike that hit. */
  damage(strike: Pick<Strike, "damage">, result: Result): number;
  /** The penalty for having this many unmarked boxes left. */
  trackPenalty?(boxesLeft: number, physical: boolean): number;
  reroll?: {
    most: number;
    resource: string;
    /** `picks` are places in the first throw. */
    roll(result: Result, picks: number[]): Throwing<Result>;
  };
}

export function* plainD10(): Throwing<Pick<Result, "throws" | "total">> {
  const [value = 0] = yield 1;
  return { total: value, throws: [{ kind: "simple", faces: [{ value, mark: "plain" }] }] };
}
