import { calatinGame } from "./calatin/game";
import { activeLines, type Check, type GameId, type Odds } from "./check";
import type { Game } from "./game";
import { garouGame } from "./garou/game";
import { LIMITS, sum } from "./numbers";
import { type Phrase, phrase } from "./text";
import { urathaGame } from "./uratha/game";

export const GAMES: Record<GameId, Game> = { garou: garouGame, uratha: urathaGame, calatin: calatinGame };

/** Why a check is too large to throw, if it is. */
export function oversize(check: Check): Phrase | null {
  const game = GAMES[check.game];
  const botchDice = (check.botchDice ?? 0) + sum(activeLines(check).map((line) => line.botchDice ?? 0));
  const dice = game.pooled ? game.size(check) : botchDice;
  return dice > LIMITS.dice ? phrase("Refused.tooManyDice", { dice, limit: LIMITS.dice }) : null;
}

export function oddsOf(check: Check): Odds {
  return oversize(check) ? { success: 0 } : GAMES[check.game].odds(check);
}

export function severityName(game: GameId, rank: number): Phrase {
  return phrase(`Severity.${game}.${GAMES[game].severities[rank] ?? "damage"}`);
}
