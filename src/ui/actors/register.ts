import { registerSheet } from "../../platform/apps";
import { onEach } from "../../platform/events";
import { ManyShapesActorSheet } from "./actor-sheet";
import { CalatinSheet } from "./calatin-sheet";
import { ExtraSheet } from "./extra-sheet";
import { GarouSheet, UrathaSheet } from "./werewolf-sheets";

const SHEETS = { garou: GarouSheet, uratha: UrathaSheet, calatin: CalatinSheet, extra: ExtraSheet };

/** The moon and the time left on a bar change with no write to the actor. Notes being typed are left alone. */
function refresh(): void {
  for (const app of foundry.applications.instances.values())
    if (app instanceof ManyShapesActorSheet) void app.render({ parts: ["head", "side"] });
}

export function registerActors(): void {
  for (const [type, sheet] of Object.entries(SHEETS)) registerSheet(Actor, sheet, [type], "Sheet.label");
  onEach(["manyShapes.sky", "updateWorldTime"], refresh);
}
