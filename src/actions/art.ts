import { picturesMatching } from "../platform/files";
import { t } from "../platform/language";
import { notify } from "../platform/notify";
import { isWildcard } from "../rules/appearance";
import type { FormData } from "../rules/form";
import { phrase, Refusal } from "../rules/text";

type Art = FormData["art"];

/**
 * The files to store with a form's art. Players may not browse, so a pattern is expanded as it is saved.
 * `known` is what may stand in for a search: the list that a copy brings along, or that this pattern has already.
 */
export async function filesFor(src: Art["src"], known?: Art["files"]): Promise<Art["files"]> {
  if (!src || !isWildcard(src)) return [];
  if (!game.user.can("FILES_BROWSE")) {
    if (!known) throw new Refusal(phrase("Forms.mayNotBrowse", { pattern: src }));
    if (!known.length) notify("warn", t("Forms.mayNotBrowse", { pattern: src }));
    return known;
  }
  const files = await picturesMatching(src);
  if (!files.length) notify("warn", t("Forms.noMatch", { pattern: src }));
  return files;
}
