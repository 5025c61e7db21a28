import { modelOf } from "../models/actors/actor-model";
import { followsSidebar, tokensOf } from "../models/tokens";
import { isSource, type Source, type WriteNotes } from "../platform/documents";
import { announce } from "../platform/hooks";
import { say } from "../platform/language";
import { notify } from "../platform/notify";
import { phrase, Refusal } from "../rules/text";
import type { Status } from "../rules/track";
import { changedKeys, undoRecord } from "../rules/undo";
import { act, followUp, type Verdict } from "./act";
import { postCard, reportOn, visibilityFor } from "./cards";
import { queued } from "./queue";
import { witnessesOf } from "./witnesses";

function unsettled(actor: Actor): boolean {
  const model = modelOf(actor);
  return !!model && changedKeys(model.stored, model.creature().finish().play).length > 0;
}

/** Unlinked tokens with a play state of their own still inherit the sidebar actor's traits, items and statuses. */
async function settleCopies(base: Actor): Promise<void> {
  for (const { actor } of tokensOf(base))
    if (actor && actor !== base && !followsSidebar(actor) && unsettled(actor)) await settle(actor);
}

/** Settles whatever a change to an actor's items, effects or statuses has left unsettled. */
export async function settle(actor: Actor, lift: Status | "" = ""): Promise<Verdict> {
  const verdict = await act(actor, (read) => ({
    creature: read().creature(),
    title: phrase("Title.settled"),
    card: "ifEventful",
    visibility: visibilityFor(actor),
    lift,
  }));
  await settleCopies(actor);
  return verdict;
}

/** Picks up, or mends, an item that a shift dropped or burst. */
export function recover(actor: Actor, itemId: string): Promise<Verdict> {
  return act(actor, (read) => {
    const creature = read().creature();
    creature.recover(itemId);
    return { creature, title: phrase("Title.settled"), card: "ifEventful", visibility: visibilityFor(actor) };
  });
}

/**
 * Adds the consequences of a hand edit to the edit itself, so that both are one write.
 * Returns the notes for `afterEdit`, or false to refuse the edit.
 */
export function settleEdit(actor: Actor, changes: Source): WriteNotes | false {
  const model = modelOf(actor);
  const { system } = changes;
  if (!model || !isSource(system)) return {};
  let edited;
  try {
    edited = model.clone(system);
  } catch {
    // Foundry refuses the same value a moment later, and names it.
    return {};
  }
  const creature = model.creature();
  try {
    creature.edit(edited.toObject());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", say(error.reason));
    return false;
  }
  const { play, events } = creature.finish();
  const action = events.length ? foundry.utils.randomID() : "";
  // Half a play state would leave an unlinked token following the sidebar actor in the other half.
  const leaving = followsSidebar(actor) && changedKeys(model.stored, play).length > 0;
  const whole = leaving || !!action || changedKeys(edited.stored, play).length > 0;
  const undo = action ? undoRecord({ id: action, actor: actor.uuid, lift: "" }, model.stored, play) : model.stored.undo;
  if (whole) Object.assign(system, foundry.utils.deepClone({ ...play, undo }));
  return { edit: { [actor.id ?? ""]: { action, events, from: model.stored.form, whole } } };
}

/** What follows a hand edit, on the client that made it. An import has no notes, and is left as it came. */
export async function afterEdit(actor: Actor, edits: WriteNotes["edit"]): Promise<void> {
  const edit = edits?.[actor.id ?? ""];
  const { action = "", events = [], from } = edit ?? {};
  const form = modelOf(actor)?.stored.form;
  // The edit was settled against a state that another client may have changed before it landed.
  const overtaken = edit && unsettled(actor);
  await queued(actor, async () => {
    const shifted = from !== undefined && form !== undefined && form !== from;
    const witnesses = shifted ? witnessesOf(actor) : undefined;
    const reports = [reportOn(actor, phrase("Title.settled"), { action, events, ...(witnesses && { witnesses }) })];
    await followUp(actor, action ? postCard({ reports }, { actor, visibility: visibilityFor(actor) }) : undefined);
    if (shifted) announce("shift", actor, { from, form });
  });
  await (overtaken ? settle(actor) : settleCopies(actor));
}
