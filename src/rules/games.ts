import { botchDiceOf, calatinGame } from "./calatin/game";
import type { Check, GameId, Odds } from "./check";
import type { Game } from "./game";
import { garouGame } from "./garou/game";
import { LIMITS } from "./numbers";
import { type Phrase, phrase } from "./text";
import { urathaGame } from "./uratha/game";

export const GAMES: Record<GameId, Game> = { garou: garouGame, uratha: urathaGame, calatin: calatinGame };

/** Why a check is too large to throw, if it is. */
export function oversize(check: Check): Phrase | null {
  const game = GAMES[check.game];
  const dice = game.pooled ? game.size(check) : botchDiceOf(check);
  return dice > LIMITS.dice ? phrase("Refused.tooManyDice", { dice, limit: LIMITS.dice }) : null;
}

export function oddsOf(check: Check): Odds {
  return oversize(check) ? { success: 0 } : GAMES[check.game].odds(check);
}

export function severityName(game: GameId, rank: number): Phrase {
  return phrase(`Severity.${game}.${GAMES[game].severities[rank] ?? "damage"}`);
}
