import { settle } from "../actions/settle";
import { frenzy } from "../actions/shift";
import { statusesOf } from "../actions/statuses";
import { modelOf } from "../models/actors/actor-model";
import { FRENZY } from "../models/register";
import { flagsOf, notesOf } from "../platform/documents";
import { t } from "../platform/language";
import { notify } from "../platform/notify";
import { STATUSES } from "../rules/track";

/** The actor that this user's change by hand has touched, if it is one of the system's. */
function touched({ parent }: Item | ActiveEffect, options: object, userId: string): Actor | null {
  const actor = parent instanceof Item ? parent.actor : parent;
  const byHand = userId === game.user.id && !notesOf(options).settled;
  return byHand && actor instanceof Actor && !actor.pack && modelOf(actor) ? actor : null;
}

function onChange(document: Item | ActiveEffect, options: object, userId: string): void {
  const actor = touched(document, options, userId);
  if (actor) void settle(actor);
}

function onUpdate(document: Item | ActiveEffect, _changes: object, options: object, userId: string): void {
  onChange(document, options, userId);
}

function onNewEffect(effect: ActiveEffect, options: object, userId: string): void {
  // Foundry can drop such an effect at the actor's next update, until the page is reloaded (foundryvtt#13420).
  if (userId === game.user.id && effect.parent instanceof Item && effect.parent.actor?.isToken)
    notify("warn", t("Effects.unlinked", { item: effect.parent.name }));
  const actor = touched(effect, options, userId);
  const status = STATUSES.find((id) => effect.statuses.has(id));
  if (actor) void settle(actor, status);
}

/** Removing the Frenzy icon ends the Frenzy. An icon that wounds have set comes back, and the user is told why. */
function onLostEffect(effect: ActiveEffect, options: object, userId: string): void {
  const actor = touched(effect, options, userId);
  if (!actor) return;
  const status = flagsOf(effect).mirrored && statusesOf(actor).find((id) => effect.statuses.has(id));
  if (status && status !== FRENZY) notify("warn", t("Refused.felled", { actor: actor.name }));
  void (status === FRENZY ? frenzy(actor, false) : settle(actor));
}

/** An actor's items and effects decide its Health, its art and whether it is conscious, so any change to them is settled. */
export function watchBelongings(): void {
  Hooks.on("createItem", onChange);
  Hooks.on("updateItem", onUpdate);
  Hooks.on("deleteItem", onChange);
  Hooks.on("createActiveEffect", onNewEffect);
  Hooks.on("updateActiveEffect", onUpdate);
  Hooks.on("deleteActiveEffect", onLostEffect);
}
