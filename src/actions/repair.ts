import { shifterOf } from "../models/actors/actor-model";
import { settled, type Source, update } from "../platform/documents";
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

/** A document's own fields as they were salvaged, without the record of what was set aside. */
function repaired(document: Actor | Item): Source {
  const { name, system, flags } = contentsOf(document);
  const fields = { name, system, flags };
  if (setAsideIn(document).length) foundry.utils.setProperty(fields, SET_ASIDE, []);
  return fields;
}

/**
 * Saves an actor and its items as they were salvaged, and moves the record into its notes. The notes are written before
 * any item's record is cleared, so that a repair which is cut off loses nothing.
 */
async function saveSalvaged(actor: Actor): Promise<Verdict> {
  const lines = setAsideFrom(actor).map((line) => `<li>${foundry.utils.escapeHTML(line)}</li>`);
  if (!lines.length) return { ok: true, refused: null };
  const fields = repaired(actor);
  const notes = String(foundry.utils.getProperty(fields, "system.notes"));
  foundry.utils.setProperty(
    fields,
    "system.notes",
    `${notes}<h3>${t("Repair.heading")}</h3><ul>${lines.join("")}</ul>`,
  );

  // An item that was not loaded has no document to delete. It goes only when the whole list is replaced.
  if (setAsideIn(actor).some(({ path }) => path.startsWith("items."))) {
    if (!game.user.isGM) throw new Refusal(phrase("Repair.needsGM", { actor: actor.name }));
    fields.items = actor.items.map((item) => ({ ...item.toObject(), ...repaired(item) }));
  }
  await save(actor, fields);
  for (const item of actor.items) if (setAsideIn(item).length) await save(item, repaired(item));
  return { ok: true, refused: null };
}

async function save(document: Actor | Item, fields: Source): Promise<void> {
  // A picture cannot be part of a rewrite.
  if (setAsideIn(document).some(({ path }) => path === "img"))
    await update(document, { img: document._source.img }, settled({ diff: false }));
  if (!(await rewrite(document, fields))) throw new Refusal(phrase("Refused.cancelled"));
}

export async function repair(actor: Actor): Promise<Verdict> {
  // A fault that an unlinked token inherits is repaired at its source, so that the token goes on following it.
  const base = actor.token?.baseActor;
  if (base?.isOwner && faultsOf(base).length) await repair(base);
  const saved = await queued(actor, () => refusing(() => saveSalvaged(actor)));
  if (!saved.ok) return saved;
  return shifterOf(actor)?.forms.length === 0 ? restoreForms(actor) : settle(actor);
}
