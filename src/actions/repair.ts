import { shifterOf } from "../models/actors/actor-model";
import type { Source } from "../platform/documents";
import { t } from "../platform/language";
import { contentsOf, rewrite } from "../platform/rewrite";
import { SET_ASIDE, setAsideIn } from "../platform/salvage";
import { phrase, Refusal } from "../rules/text";
import { refusing, type Verdict } from "./act";
import { restoreForms } from "./ladder";
import { queued } from "./queue";
import { settle } from "./settle";

/** A line for each value that was set aside from an actor or its items. */
function setAsideFrom(actor: Actor): string[] {
  return [actor, ...actor.items].flatMap((document) =>
    setAsideIn(document).map(({ path, was }) =>
      t(was ? "Repair.was" : "Repair.missing", { name: document.name, path, was }),
    ),
  );
}

/** Whatever a repair would put right, in the user's language. */
export function faultsOf(actor: Actor): string[] {
  const shifter = shifterOf(actor);
  const formless = shifter && !shifter.find(shifter.state.form);
  return [...(formless ? [t(shifter.forms.length ? "Repair.noForm" : "Repair.noForms")] : []), ...setAsideFrom(actor)];
}

/**
 * Adds to an update the record of what was set aside on loading. Until it is saved, the database has only the bad values
 * themselves, which the update may overwrite.
 */
export function saveSetAside(document: Actor | Item, changes: Source): void {
  const record = setAsideIn(document);
  if (record.every(({ saved }) => saved) || foundry.utils.hasProperty(changes, SET_ASIDE)) return;
  const marked = record.map((entry) => ({ ...entry, saved: true }));
  foundry.utils.setProperty(changes, SET_ASIDE, marked);
}

/** Saves the actor as it was salvaged, and moves the record into its notes, in one write. */
async function saveSalvaged(actor: Actor): Promise<Verdict> {
  const lines = setAsideFrom(actor).map((line) => `<li>${foundry.utils.escapeHTML(line)}</li>`);
  if (lines.length) {
    const { getProperty, setProperty } = foundry.utils;
    const contents = contentsOf(actor);
    for (const each of [contents, ...(contents.items ?? [])])
      if (setAsideIn(each).length) setProperty(each, SET_ASIDE, []);
    const notes = String(getProperty(contents, "system.notes"));
    setProperty(contents, "system.notes", `${notes}<h3>${t("Repair.heading")}</h3><ul>${lines.join("")}</ul>`);
    if (!(await rewrite(actor, contents))) throw new Refusal(phrase("Refused.cancelled"));
  }
  return { ok: true, refused: null };
}

export async function repair(actor: Actor): Promise<Verdict> {
  // A fault that an unlinked token inherits is repaired at its source, so that the token goes on following it.
  const base = actor.token?.baseActor;
  if (base?.isOwner && faultsOf(base).length) await repair(base);
  const saved = await queued(actor, () => refusing(() => saveSalvaged(actor)));
  if (!saved.ok) return saved;
  return shifterOf(actor)?.forms.length === 0 ? restoreForms(actor) : settle(actor);
}
