import { dotted } from "../../platform/handlebars";
import { say, t } from "../../platform/language";
import { fieldAt } from "../../platform/schema";
import type { Check } from "../../rules/check";
import { GAMES } from "../../rules/games";
import { clamp } from "../../rules/numbers";
import { type Phrase, signed } from "../../rules/text";
import { storedAt } from "./fields";

/** More than this many marks are not countable at a glance, and a bad import must not draw a million. */
const MOST_MARKS = 60;

/** A row of dots or pips. Those between `base` and `value` are the form's doing. */
function marks(value: number, max: number, base?: number): { at: number; state: string }[] {
  const own = base ?? value;
  return Array.from({ length: Math.min(MOST_MARKS, Math.max(max, value, own)) }, (_, index) => {
    const at = index + 1;
    return { at, state: at <= value ? (at <= own ? "on" : "gained") : at <= own ? "lost" : "off" };
  });
}

/** The outline that goes with one of the system's own pictures. Any other picture has none. */
function silhouette(img?: string): string | undefined {
  return img?.match(/^systems\/many-shapes\/assets\/tokens\/[\w-]+\.svg$/)?.[0].replace("tokens", "icons");
}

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

/** Each gives plain text or data, so Handlebars escapes whatever is shown. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    /** `{{ms-t "Birth" breed}}` joins its arguments into a key. Named arguments fill the placeholders. */
    "ms-t": dotted<Phrase["data"]>((key, { hash }) => t(key, hash)),
    "ms-say": say,
    "ms-signed": signed,
    "ms-chance": chance,
    "ms-dice": dice,
    "ms-marks": marks,
    "ms-silhouette": silhouette,
    /** `(ms-field "system.abilities" @index "score" label=…)` gives the context of the partial `ms/common/field`. */
    "ms-field": dotted<{ choices?: string }>((name, { hash, data: { root } }) => {
      const field = fieldAt(root.document, name);
      return { ...field, name, value: storedAt(root.document, name), options: field.choices, ...hash };
    }),
  });
}
