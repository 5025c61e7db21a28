import { actorFromUuid } from "../../platform/documents";
import { onEach, writesTo } from "../../platform/events";
import { findEverywhere } from "../../platform/page";
import { keepingFocus } from "../common/focus";
import { FormWindow } from "../common/form-window";
import { renderTemplate } from "../common/templates";
import { formRow } from "./form-row";
import { wireHotbarDrags } from "./hotbar";

/** Whatever can change a route, a roll or a lock. */
const HOOKS = [
  ...writesTo("Actor", "Item", "ActiveEffect", "Combat", "Combatant", "Setting"),
  "deleteToken",
  "updateScene",
  "updateWorldTime",
  "targetToken",
];

/** Only the row is redrawn, and only if it differs, so that nothing typed on the sheet and no click is lost. */
async function redrawRow(row: HTMLElement): Promise<void> {
  const actor = actorFromUuid(row.dataset.actor ?? "");
  const context = actor && formRow(actor);
  if (!context) return;
  const holder = document.createElement("div");
  holder.innerHTML = await renderTemplate("play/form-row", context);
  const fresh = holder.firstElementChild;
  wireHotbarDrags(holder, actor);
  if (fresh && row.parentElement && !fresh.isEqualNode(row))
    keepingFocus(row.parentElement, () => {
      row.replaceWith(fresh);
    });
}

function refreshAll(): void {
  for (const app of foundry.applications.instances.values()) if (app instanceof FormWindow) app.refresh();
  for (const row of findEverywhere(".ms-forms")) void redrawRow(row);
}

/** Keeps the form buttons, the dialog and the picker true. One action sets off several hooks, so they are gathered. */
export function keepLive(): void {
  onEach(HOOKS, foundry.utils.debounce(refreshAll, 0));
}
