import { type Check, type GameId, type Result, succeeded } from "./check";
import type { Guard, Strike } from "./game";
import { GAMES, severityName } from "./games";
import { clamp, LIMITS } from "./numbers";
import { type Phrase, phrase } from "./text";
import type { Hit } from "./wounds";

const MIDDLE = 1;

/** What a strike does when it hits, less the roll: all that a card keeps of it. */
export interface Blow extends Pick<Strike, "damage" | "rank" | "spiritRank"> {
  game: GameId;
  silver: boolean;
}

/** A hit, and each step that took it from the attacker's terms to the victim's. */
export interface Dealt {
  hit: Hit;
  steps: Phrase[];
}

export function blowOf({ check, damage, rank, spiritRank, weapon }: Strike): Blow {
  return { game: check.game, damage, rank, spiritRank, silver: weapon.silver };
}

export function hitName(game: GameId, { amount, rank }: Pick<Hit, "amount" | "rank">): Phrase {
  return phrase("Wound.amount", { amount, severity: severityName(game, rank) });
}

/** Points on a track and Ars Magica's numbers convert at one rate, for damage and Defence alike. */
function convert(value: number, from: GameId, to: GameId, rate: number): number {
  if (GAMES[from].pooled === GAMES[to].pooled) return value;
  return Math.max(0, GAMES[from].pooled ? value * rate : Math.floor(value / rate));
}

/** The attacker's check against one target, or against none. */
export function aimAt(strike: Strike, guard: Guard | null, rate: number): Check {
  const { game } = strike.check;
  if (!guard) {
    const nobody = { game, defense: 0, armor: { general: 0, ballistic: 0 }, spirit: false };
    return { ...GAMES[game].aim(strike, nobody), opposed: false };
  }
  const defense = convert(guard.defense, guard.game, game, rate);
  const check = GAMES[game].aim(strike, { ...guard, defense });
  if (GAMES[game].pooled === GAMES[guard.game].pooled) return check;
  return { ...check, notes: [...(check.notes ?? []), phrase("Convert.defense", { from: guard.defense, to: defense })] };
}

/** The attacker rolls by its own rules and the victim suffers by its own. Null for a miss. */
export function deal(blow: Blow, result: Result, victim: Pick<Guard, "game" | "spirit">, rate: number): Dealt | null {
  if (!succeeded(result)) return null;
  const steps: Phrase[] = [];
  let amount = Math.max(0, GAMES[blow.game].damage(blow, result));
  let rank = blow.rank;
  if (victim.spirit && blow.spiritRank < 0) {
    amount = 0;
    steps.push(phrase("Convert.noSpiritHarm"));
  } else if (victim.spirit && blow.spiritRank < rank) {
    rank = blow.spiritRank;
    steps.push(phrase("Convert.spiritLimit", { severity: severityName(blow.game, rank) }));
  }
  const hit = {
    amount: clamp(convert(amount, blow.game, victim.game, rate), 0, LIMITS.hit),
    rank: GAMES[blow.game].pooled ? rank : MIDDLE,
    silver: blow.silver,
  };
  if (blow.game !== victim.game && amount) {
    steps.push(phrase("Convert.hit", { from: hitName(blow.game, { amount, rank }), to: hitName(victim.game, hit) }));
  }
  return { hit, steps };
}
