import type { Subject } from "../../actions/roll";
import type { Gesture } from "./proposal";
import { offer } from "./roll-dialog";
import { proposeAttack, proposeRoll } from "./roll-proposals";
import { proposeShift } from "./shift-proposal";

export { openPicker } from "./picker";

/** Shifts at once when the route is free or Shift is held, unless wounds would worsen. Otherwise it opens the dialog. */
export function promptShift(actor: Actor, form: string, event?: Gesture): Promise<boolean> {
  return offer(actor, proposeShift(actor, form), event);
}

export function promptRoll(actor: Actor, subject: Subject, event?: Gesture): Promise<boolean> {
  return offer(actor, proposeRoll(actor, subject), event);
}

/** Attacks the user's targets, which may change while the dialog is open. */
export function promptAttack(actor: Actor, weaponId: string, event?: Gesture): Promise<boolean> {
  return offer(actor, proposeAttack(actor, weaponId), event);
}
