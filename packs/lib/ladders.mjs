import { standardFormSource } from "../../src/models/form-source";
import { WEREBEAR_LADDER, WEREBEAR_WORDS } from "../tables/werebear.mjs";
import { nativeChanges } from "./documents.mjs";

/** A ladder's form items, just as a new actor is given them. */
export function formsOf(ladder, t) {
  const localize = (key) => (ladder === WEREBEAR_LADDER && WEREBEAR_WORDS[key]) || t(key);
  return ladder.standard.map((form) => standardFormSource(ladder, form, { localize, changes: nativeChanges }));
}
