import { actorFromUuid } from "../../platform/documents";
import { onEach, writesTo } from "../../platform/events";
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
async function redrawRow(root: HTMLElement): Promise<void> {
  const row = root.querySelector<HTMLElement>(".ms-forms");
  const actor = row && actorFromUuid(row.dataset.actor ?? "");
  const context = actor && formRow(actor);
  if (!context) return;
  const holder = document.createElement("div");
  holder.innerHTML = await renderTemplate("play/form-row", context);
  const fresh = holder.firstElementChild;
  wireHotbarDrags(holder, actor);
  if (fresh && !fresh.isEqualNode(row))
    keepingFocus(root, () => {
      row.replaceWith(fresh);
    });
}

function refreshAll(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof FormWindow) app.refresh?.();
    else if (app.rendered) void redrawRow(app.element);
  }
}

/** Keeps the form buttons, the dialog and the picker true. One action sets off several hooks, so they are gathered. */
export function keepLive(): void {
  onEach(HOOKS, foundry.utils.debounce(refreshAll, 0));
}
