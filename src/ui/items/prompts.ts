import { addForm, restoreForms, werewolfOf } from "../../actions/ladder";
import { customForms } from "../../models/items/custom-forms";
import { openSheet } from "../../platform/apps";
import { isSource, type Source } from "../../platform/documents";
import { t } from "../../platform/language";
import { notify } from "../../platform/notify";
import { tell } from "../common/feedback";
import { renderTemplate } from "../common/templates";

/** A small form whose `title` and `ok` are under a language key. Resolves to its fields, unless it is dismissed. */
async function ask(template: string, key: string, context: object): Promise<Source | undefined> {
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    classes: ["many-shapes", "ms-item-prompt"],
    window: { title: t(`${key}.title`) },
    content: await renderTemplate(`items/${template}`, context),
    ok: { label: t(`${key}.ok`) },
  });
  return isSource(answer) ? answer : undefined;
}

/** The name of something new, which is asked for first because its identifier is made from it. */
export async function askName(kind: "form" | "shape" | "part"): Promise<string | undefined> {
  const answer = await ask("name", `Item.add.${kind}`, { kind });
  return answer && (String(answer.name).trim() || t(`Forms.new.${kind}`));
}

export async function promptAddForm(actor: Actor): Promise<void> {
  const name = await askName(werewolfOf(actor) ? "form" : "shape");
  if (name) openSheet((await tell(addForm(actor, name))).item);
}

/** Restores the standard forms, after asking which custom ones, if any, may go. */
export async function promptRestoreForms(actor: Actor): Promise<void> {
  const model = werewolfOf(actor);
  const forms = model ? customForms(model) : [];
  const answer = forms.length ? await ask("restore", "Item.restore", { forms }) : {};
  if (!answer) return;
  const discard = Object.keys(answer).filter((id) => answer[id]);
  if ((await tell(restoreForms(actor, discard))).ok) notify("info", t("Item.restore.done", { actor: actor.name }));
}
