import { creatureOf } from "../../models/actors/actor-model";
import { actorFromUuid } from "../../platform/documents";
import { say, t } from "../../platform/language";
import { notify } from "../../platform/notify";
import { promptPack } from "./pack";
import { openPicker, promptAttack, promptRoll, promptShift } from "./prompts";
import type { Gesture } from "./proposal";

/** An actor or its UUID. With none, the selected token's, or else the user's character. */
type Who = Actor | string | null;

function onActor<Rest extends unknown[]>(
  prompt: (actor: Actor, ...rest: Rest) => unknown,
): (who?: Who, ...rest: Rest) => Promise<void> {
  return async (who, ...rest) => {
    const actor =
      typeof who === "string"
        ? actorFromUuid(who)
        : (who ?? canvas.tokens?.controlled[0]?.actor ?? game.user.character);
    if (actor) await prompt(actor, ...rest);
    else notify("warn", t(who ? "Play.actorGone" : "Play.noActor"));
  };
}

/** `game.system.ui`: what the buttons do, dialogs and all. Hotbar macros call it, so no release may change these. */
export const macros = {
  shift: onActor(promptShift),
  roll: onActor(promptRoll),
  /** `weapon` is an item's id or a name, since a natural weapon is a different one in each form. */
  attack: onActor((actor, weapon: string, event?: Gesture) => {
    const named = creatureOf(actor)?.weapons.find(({ name }) => say(name) === weapon);
    return promptAttack(actor, named?.id ?? weapon, event);
  }),
  picker: onActor(openPicker),
  pack: promptPack,
};
