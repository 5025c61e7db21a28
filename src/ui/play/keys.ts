import { shifterOf } from "../../models/actors/actor-model";
import { onKey } from "../../platform/events";
import { t } from "../../platform/language";
import { notify } from "../../platform/notify";
import { openFormButtons } from "./hud";
import { promptPack, selectedShifters } from "./pack";
import { promptShift } from "./prompts";

/** With several shapeshifters selected, a key opens the pack's dialog on `goal`. */
function bind(id: string, modifiers: "Shift"[], goal: string, alone: (actor: Actor) => Promise<unknown>): void {
  onKey(id, { key: "KeyG", modifiers }, () => {
    const [actor = game.user.character, another] = selectedShifters();
    if (another) void promptPack(goal);
    else if (actor && shifterOf(actor)) void alone(actor);
    else notify("warn", t("Play.noShifter"));
  });
}

export function registerKeys(): void {
  bind("forms", [], "war", async (actor) => {
    const { controlled = [], placeables = [] } = canvas.tokens ?? {};
    const token = [...controlled, ...placeables].find((each) => each.actor === actor);
    if (token) canvas.tokens?.activate();
    if (token?.control({ releaseOthers: false })) await openFormButtons(token);
    else notify("warn", t("Play.noShifter"));
  });
  bind("native", ["Shift"], "native", (actor) => promptShift(actor, shifterOf(actor)?.native.identifier ?? ""));
}
