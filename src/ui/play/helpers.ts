import { t } from "../../platform/language";
import type { Check } from "../../rules/check";
import { GAMES } from "../../rules/games";
import { clamp } from "../../rules/numbers";
import { signed } from "../../rules/text";

/** A whole percentage that never rounds a risk into a certainty, or a hope into none. */
function chance(odds: number): string {
  const rounded = Math.round(odds * 100);
  // Sums of fractions leave a trace where the chance is none.
  const percent = odds > 1e-12 && odds < 1 ? clamp(rounded, 1, 99) : rounded;
  return t(`Play.Chance.${percent > rounded ? "under" : percent < rounded ? "over" : "about"}`, { percent });
}

/** What is thrown: "5 dice", or "+13" for a bonus on one die. */
function dice(check: Check): string {
  const rules = GAMES[check.game];
  const size = rules.size(check);
  return rules.pooled ? t(`Play.Dice.${["none", "one"][size] ?? "many"}`, { size }) : signed(size);
}

export function registerPlayHelpers(): void {
  Handlebars.registerHelper({ "ms-chance": chance, "ms-dice": dice });
}
