import type { StandardForm } from "../../rules/ladder";
import { SORT_STEP } from "../form-source";

/** A form's place on its owner's ladder. */
export interface Rung {
  identifier: string;
  sort: number;
}

/** Adds a form to a ladder, and gives its sort value. A standard form follows the one before it; any other goes last. */
export function addRung(rungs: Rung[], identifier: string, standard: readonly StandardForm[] = []): number {
  const place = (of: string): number => standard.findIndex((form) => form.identifier === of);
  const at = place(identifier);
  const below = rungs.filter((rung) => at < 0 || (place(rung.identifier) >= 0 && place(rung.identifier) < at));
  const sort = below.length
    ? Math.max(...below.map((rung) => rung.sort)) + (at < 0 ? SORT_STEP : 1)
    : Math.min(2 * SORT_STEP, ...rungs.map((rung) => rung.sort)) - SORT_STEP;
  rungs.push({ identifier, sort });
  return sort;
}
