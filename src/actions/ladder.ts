import { modelOf } from "../models/actors/actor-model";
import { WerewolfModel } from "../models/actors/werewolf-model";
import { SORT_STEP } from "../models/form-source";
import { restorable, standardOf } from "../models/items/custom-forms";
import { WearableModel } from "../models/items/forms";
import { modelsOf } from "../models/items/item-model";
import { addRung } from "../models/items/rungs";
import {
  copyOf,
  createEmbedded,
  deleteEmbedded,
  isSource,
  settled,
  type Source,
  update,
  updateEmbedded,
} from "../platform/documents";
import { draftItem, itemsIn } from "../platform/items";
import { t } from "../platform/language";
import { clamp, LIMITS } from "../rules/numbers";
import { phrase, Refusal } from "../rules/text";
import { refusing, type Verdict } from "./act";
import { effectFor } from "./modifiers";
import { queued } from "./queue";
import { settle } from "./settle";

export function werewolfOf(actor: Actor | null | undefined): WerewolfModel | null {
  const model = modelOf(actor);
  return model instanceof WerewolfModel ? model : null;
}

/** Changes to an actor's forms take turns with its actions, so that a double click reads what the first one wrote. */
function editForms(actor: Actor, work: () => Promise<unknown>): Promise<Verdict> {
  return queued(actor, () =>
    refusing(async () => {
      if (!actor.isOwner) throw new Refusal(phrase("Refused.notOwner", { actor: actor.name }));
      return { ok: (await work()) !== false, refused: null };
    }),
  );
}

/** Adds a blank form at the end of the ladder or, for a magus, a blank shape. */
export async function addForm(actor: Actor, name = ""): Promise<Verdict & { item?: Item }> {
  const lineage = werewolfOf(actor)?.creature().ladder.lineage;
  const type = lineage ? "form" : "shape";
  const source = { name: name || t(`Forms.new.${type}`), type, system: lineage ? { lineage } : {} };
  let item: Item | undefined;
  const verdict = await editForms(actor, async () => !!([item] = await createEmbedded(actor, "Item", [source]))[0]);
  return { ...verdict, item };
}

/** Gives an actor a copy of an item, or of all the items in a folder. One that it may not have stops them all. */
export function dropItems(actor: Actor, dropped: Item | Folder): Promise<Verdict> {
  return editForms(actor, async () => {
    const items = dropped instanceof Item ? [dropped] : await itemsIn(dropped);
    if (!items.length) throw new Refusal(phrase("Forms.emptyFolder", { folder: dropped.name }));
    return (await createEmbedded(actor, "Item", items.map(copyOf))).length > 0;
  });
}

/** Moves a form this many places along the ladder, and no further than its end. */
export function moveForm(actor: Actor, itemId: string, by: number): Promise<Verdict> {
  return editForms(actor, () => {
    const ids = modelsOf(actor.items, WearableModel).map(({ id }) => id);
    const from = ids.indexOf(itemId);
    if (from < 0) throw new Refusal(phrase("Refused.noSuchItem"));
    const order = ids.toSpliced(from, 1).toSpliced(clamp(from + by, 0, ids.length), 0, itemId);
    return updateEmbedded(
      actor,
      "Item",
      order.map((_id, at) => ({ _id, sort: (at + 1) * SORT_STEP })),
    );
  });
}

/** Says which births call a form their own. Each is taken from the form that had it, in the same write. */
export function setBirths(actor: Actor, itemId: string, births: string[]): Promise<Verdict> {
  return editForms(actor, () => {
    const model = werewolfOf(actor);
    const forms = model?.forms ?? [];
    const own = model?.creature().birth ?? "";
    const form = forms.find(({ id }) => id === itemId);
    const gained = births.filter((birth) => !form?.nativeTo.includes(birth));
    const after = forms.map(({ id, nativeTo }) => ({
      _id: id,
      system: { nativeTo: id === itemId ? births : nativeTo.filter((birth) => !gained.includes(birth)) },
    }));
    if (form?.nativeTo.includes(own) && !after.some(({ system }) => system.nativeTo.includes(own)))
      throw new Refusal(phrase("Forms.native", { form: form.name, actor: actor.name }));
    return updateEmbedded(actor, "Item", after);
  });
}

/** Leaves a form with this one effect. It reuses the form's own, since an unlinked token can lose a new one. */
async function resetEffect(item: Item, source: Source): Promise<void> {
  const first = effectFor(item);
  const own = first?.isTemporary ? undefined : first;
  const others = item.effects.filter((effect) => effect !== own);
  await deleteEmbedded(item, "ActiveEffect", others, settled());
  if (own) await update(own, { ...source, _id: own.id, disabled: false, statuses: [] }, settled());
  else await createEmbedded(item, "ActiveEffect", [source], settled());
}

/**
 * Brings back the standard forms that an actor lacks. Of the forms whose ids are in `discard`, a standard one is reset,
 * all but its art, and any other is removed. Every step can be repeated, and the actor is settled only at the end, so
 * that no wound overflows while a form is without its effect.
 */
export async function restoreForms(actor: Actor, discard: string[] = []): Promise<Verdict> {
  const verdict = await editForms(actor, async () => {
    const model = werewolfOf(actor);
    if (!model) throw new Refusal(phrase("Forms.noLadder", { actor: actor.name }));
    const { standard } = model.creature().ladder;
    const { forms, lacking } = model;
    const kept = forms.filter(({ id }) => !discard.includes(id));
    const removed = forms.filter((form) => !kept.includes(form) && !standardOf(model, form));
    if (forms.length - removed.length + lacking.length > LIMITS.forms)
      throw new Refusal(phrase("Refused.tooManyForms", { limit: LIMITS.forms }));

    const rungs = kept.map(({ identifier, parent }) => ({ identifier, sort: parent.sort }));
    const [added, changed]: [Source[], Source[]] = [[], []];
    for (const usual of standard) {
      const form = forms.find(({ identifier }) => identifier === usual.identifier);
      // A birth that a kept form has claimed stays with it.
      const births = usual.nativeTo?.filter((birth) => !kept.some(({ nativeTo }) => nativeTo.includes(birth))) ?? [];
      if (form && kept.includes(form)) {
        changed.push({ _id: form.id, "system.nativeTo": [...form.nativeTo, ...births] });
        continue;
      }
      const source = model.sourceOf(usual);
      foundry.utils.setProperty(source, "system.nativeTo", births);
      const sort = addRung(rungs, usual.identifier, standard);
      if (form) {
        changed.push({ _id: form.id, ...restorable(draftItem(source)), sort });
        for (const effect of [source.effects].flat().filter(isSource)) await resetEffect(form.parent, effect);
      } else added.push({ ...source, sort });
    }
    await createEmbedded(actor, "Item", added, settled());
    await updateEmbedded(actor, "Item", changed, settled());
    await deleteEmbedded(
      actor,
      "Item",
      removed.map(({ parent }) => parent),
      settled(),
    );
    await update(actor, { "system.customLadder": false }, settled());
  });
  return verdict.ok && !actor.pack ? settle(actor) : verdict;
}
