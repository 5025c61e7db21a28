import { creatureOf } from "../../models/actors/actor-model";
import { findEverywhere } from "../../platform/page";
import { Shifter } from "../../rules/shifter";
import { renderTemplate } from "../common/templates";

/** Each actor's badges by UUID. Core redraws every row at every turn, and few actors change in between. */
const drawn = new Map<string, Promise<string>>();

async function badgesOf(actor: Actor): Promise<string> {
  const creature = actor.testUserPermission(game.user, "OBSERVER") && creatureOf(actor);
  if (!(creature instanceof Shifter)) return "";
  return renderTemplate("table/badges", { actor, creature });
}

async function decorate(row: HTMLElement): Promise<void> {
  const actor = game.combats.get(row.dataset.msCombat ?? "")?.combatants.get(row.dataset.combatantId ?? "")?.actor;
  if (actor) row.dataset.msActor = actor.uuid;
  if (actor && !drawn.has(actor.uuid)) drawn.set(actor.uuid, badgesOf(actor));
  const html = await drawn.get(actor?.uuid ?? "");
  row.querySelector(".ms-badges")?.remove();
  if (html) (row.querySelector(".token-name") ?? row).insertAdjacentHTML("beforeend", html);
}

/** Adds the form, Soak Tokens and Gauru's turns to the rows of a tracker, in the sidebar or popped out. */
export function decorateTracker(combat: Combat | null, html: HTMLElement): void {
  for (const row of html.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    row.dataset.msCombat = combat?.id ?? "";
    void decorate(row);
  }
}

/** Redraws the rows of the actors that have this in their UUID. */
export function refreshRows(uuid: string): void {
  for (const known of drawn.keys()) if (known.includes(uuid)) drawn.delete(known);
  for (const row of findEverywhere(`[data-ms-actor*="${uuid}"]`)) void decorate(row);
}
