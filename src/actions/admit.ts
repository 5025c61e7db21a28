// What may be added to, changed on and removed from a collection of items. Each check throws a refusal.
import { modelOf } from "../models/actors/actor-model";
import { FormModel, ShapeModel, WearableModel } from "../models/items/forms";
import { identifierFor } from "../models/items/identifier";
import { modelsOf } from "../models/items/item-model";
import { isPossession } from "../models/items/possessions";
import { addRung } from "../models/items/rungs";
import { settled, type Source, update, updateSource } from "../platform/documents";
import { hasNewerEffects } from "../platform/effects";
import { t } from "../platform/language";
import { notify } from "../platform/notify";
import { indexedItems } from "../platform/packs";
import { OWN_SHAPE } from "../rules/calatin/shape";
import type { FormData } from "../rules/form";
import { LADDER_LINEAGES } from "../rules/ladder";
import { isOneOf, LIMITS } from "../rules/numbers";
import { phrase, Refusal } from "../rules/text";
import { filesFor } from "./art";
import { werewolfOf } from "./ladder";

function identifiersOf(forms: Partial<FormData>[]): string[] {
  return forms.map(({ identifier = "" }) => identifier);
}

/** The identifiers of an item's type: in the sidebar (null), in one compendium (its UUID), or everywhere (""). */
async function identifiersAround({ type }: Item, packs: string | null): Promise<string[]> {
  const indexed = packs === null ? [] : await indexedItems<FormData>(type, ["identifier"]);
  return identifiersOf([
    ...modelsOf(packs ? [] : game.items, WearableModel).filter(({ parent }) => parent.type === type),
    ...indexed.flatMap(({ uuid, system }) => (uuid.startsWith(packs ?? "") ? system : [])),
  ]);
}

/** The identifiers that a form or shape must not share: those of its actor, its compendium or the sidebar. */
async function takenBeside(item: Item): Promise<Set<string>> {
  const { actor, pack } = item;
  const taken = actor
    ? identifiersOf(modelsOf(actor.items, WearableModel))
    : await identifiersAround(item, pack && `Compendium.${pack}.`);
  return new Set([OWN_SHAPE.identifier, ...taken]);
}

/** Gives each new form an identifier, unless it brings one that is free, and finds its art. */
export async function identify(forms: WearableModel[]): Promise<void> {
  const [first] = forms;
  if (!first) return;
  const { actor } = first.parent;
  const taken = await takenBeside(first.parent);
  // On an actor, a twin is a duplicate, to be refused or repaired. Anywhere else it is a copy that needs its own name.
  const stands = ({ identifier }: FormData): boolean =>
    !!identifier && (actor ? identifier !== OWN_SHAPE.identifier : !taken.has(identifier));
  // A shape is looked up in the world and in every compendium, so a new one must hide none of those.
  const shape = forms.find((form) => form instanceof ShapeModel && !stands(form));
  const reserved = [...identifiersOf(forms), ...(shape ? await identifiersAround(shape.parent, "") : [])];
  for (const form of forms) {
    const { parent, art } = form;
    const identifier = stands(form) ? form.identifier : identifierFor(form.name, new Set([...taken, ...reserved]));
    taken.add(identifier);
    updateSource(parent, { system: { identifier, art: { files: await filesFor(art.src, art.files) } } });
  }
}

function mustSuit(actor: Actor, form: WearableModel): void {
  if (modelOf(actor)?.canWear(form)) return;
  const lineage = phrase(`Forms.lineage.${form instanceof FormModel ? form.lineage : "shape"}`);
  throw new Refusal(phrase("Forms.wrongLineage", { form: form.name, lineage, actor: actor.name }));
}

/** Checks and completes a batch of new items, which all have one home. */
export async function admitItems(items: Item[]): Promise<void> {
  const newer = items.find((item) => hasNewerEffects(item._source));
  if (newer) throw new Refusal(phrase("World.newerFoundry", { name: newer.name }));
  const forms = modelsOf(items, WearableModel);
  const actor = items[0]?.actor;
  const owned = modelsOf(actor?.items ?? [], WearableModel);
  if (actor && forms.length) {
    if (owned.length + forms.length > LIMITS.forms)
      throw new Refusal(phrase("Refused.tooManyForms", { limit: LIMITS.forms }));
    const names = new Map(owned.map(({ identifier, name }) => [identifier, name]));
    for (const form of forms) {
      mustSuit(actor, form);
      const twin = form.identifier && names.get(form.identifier);
      if (twin) throw new Refusal(phrase("Forms.duplicate", { form: form.name, twin, actor: actor.name }));
      names.set(form.identifier, form.name);
    }
  }
  await identify(forms);

  const rungs = owned.map(({ identifier, parent }) => ({ identifier, sort: parent.sort }));
  const standard = werewolfOf(actor)?.creature().ladder.standard;
  for (const { identifier, parent } of actor ? modelsOf(items, WearableModel) : []) {
    if (parent.sort && !rungs.some(({ sort }) => sort === parent.sort)) rungs.push({ identifier, sort: parent.sort });
    else updateSource(parent, { sort: addRung(rungs, identifier, standard) });
  }
  for (const item of game.user.isGM ? [] : items) {
    const model: unknown = item.system;
    if (!isPossession(model) || !model.override) continue;
    updateSource(item, { "system.override": false });
    notify("warn", t("Forms.overrideLost", { item: item.name }));
  }
}

/** Checks and completes the changes to an item's own data. An import replaces all of that data. */
export async function admitChanges(item: Item, changes: Source, imported: boolean): Promise<void> {
  const model: unknown = item.system;
  if (isPossession(model) && "override" in changes && !!changes.override !== model.override && !game.user.isGM)
    throw new Refusal(phrase("Forms.overrideGM"));
  if (!(model instanceof WearableModel)) return;
  const { identifier, art, lineage } = changes;
  const { actor } = item;
  if (typeof identifier === "string" && identifier !== model.identifier) {
    const fixed = !identifier || (actor && model.identifier) || (await takenBeside(item)).has(identifier);
    if (fixed && !imported) throw new Refusal(phrase("Forms.identifierFixed", { form: item.name }));
    if (fixed) changes.identifier = model.identifier;
  }
  if (actor && model instanceof FormModel && isOneOf(LADDER_LINEAGES, lineage) && lineage !== model.lineage)
    mustSuit(actor, model.clone({ lineage }));
  if (isArt(art)) {
    const known = art.src === model.art.src ? model.art.files : undefined;
    art.files = await filesFor(art.src, art.files?.length ? art.files : known);
  }
}

function isArt(art: unknown): art is { src: string | null; files?: string[] } {
  return !!art && typeof art === "object" && "src" in art;
}

/** A werewolf keeps a form to return to, and a standard form that it gives up stays gone from its copies. */
export async function releaseItems(items: Item[]): Promise<void> {
  const model = werewolfOf(items[0]?.actor);
  const leaving = modelsOf(items, FormModel);
  if (!model || !leaving.length) return;
  const { native, birth, ladder } = model.creature();
  const gone = (form: { id: string }): boolean => leaving.some(({ id }) => id === form.id);
  const home = model.forms.find((form) => form === native);
  if (home && gone(home) && !model.forms.some((form) => !gone(form) && form.nativeTo.includes(birth)))
    throw new Refusal(phrase("Forms.native", { form: home.name, actor: model.parent.name }));
  // This is written first, because it does no harm if the removal then fails.
  if (ladder.standard.some(({ identifier }) => identifiersOf(leaving).includes(identifier)))
    await update(model.parent, { "system.customLadder": true }, settled());
}
