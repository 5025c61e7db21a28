import type { Verdict } from "../../actions/act";
import { t } from "../../platform/language";
import { notify } from "../../platform/notify";
import type { Phrase } from "../../rules/text";

/** Shows the user why an action was refused, if it was. */
export async function tell<Result extends Verdict>(action: Promise<Result>): Promise<Result> {
  const verdict = await action;
  if (verdict.refused) notify("warn", verdict.refused);
  return verdict;
}

/** Asks a question whose `title` and `text` are under a language key. */
export async function confirm(key: string, data?: Phrase["data"]): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(t(`${key}.text`, data))}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({ window: { title: t(`${key}.title`) }, content }));
}
