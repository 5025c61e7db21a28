import { WearableModel } from "../../models/items/forms";
import { registerSheet } from "../../platform/apps";
import { onEach, writesTo } from "../../platform/events";
import { FormSheet } from "./form-sheet";
import { PossessionSheet } from "./possession-sheet";

/** A form's sheet shows the whole ladder, and a power's lists it, so each follows the other forms of its actor. */
function showLadder({ actor, system }: Item): void {
  if (system instanceof WearableModel) for (const item of actor?.items ?? []) item.render();
}

export function registerItems(): void {
  registerSheet(Item, FormSheet, ["form", "shape"], "Item.formSheet");
  registerSheet(Item, PossessionSheet, ["weapon", "armor", "gear", "power"], "Item.sheet");
  onEach(writesTo("Item"), showLadder);
}
