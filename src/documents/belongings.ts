import { settle } from "../actions/settle";
import { modelOf } from "../models/actors/actor-model";
import { notesOf } from "../platform/documents";
import { STATUSES } from "../rules/track";

function onChange(document: Item | ActiveEffect, options: object, userId: string, created = false): void {
  const { parent } = document;
  const actor = parent instanceof Item ? parent.actor : parent;
  if (userId !== game.user.id || notesOf(options).settled || !(actor instanceof Actor) || actor.pack || !modelOf(actor))
    return;
  const status =
    created && document instanceof ActiveEffect ? STATUSES.find((id) => document.statuses.has(id)) : undefined;
  void settle(actor, status);
}

/** An actor's items and effects decide its Health, its art and whether it is conscious, so any change to them is settled. */
export function watchBelongings(): void {
  Hooks.on("createItem", (item, options, userId) => {
    onChange(item, options, userId);
  });
  Hooks.on("updateItem", (item, _changes, options, userId) => {
    onChange(item, options, userId);
  });
  Hooks.on("deleteItem", (item, options, userId) => {
    onChange(item, options, userId);
  });
  Hooks.on("createActiveEffect", (effect, options, userId) => {
    onChange(effect, options, userId, true);
  });
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) => {
    onChange(effect, options, userId);
  });
  Hooks.on("deleteActiveEffect", (effect, options, userId) => {
    onChange(effect, options, userId);
  });
}
