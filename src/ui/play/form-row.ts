import { previewShift } from "../../actions/preview";
import { shifterOf } from "../../models/actors/actor-model";
import type { Actions } from "../../platform/apps";
import { openPicker, promptShift } from "./prompts";
import { pictureOf } from "./shift-proposal";

/** The context of the partial `ms/play/form-row`, or null for someone who does not shift. One shifter serves every button. */
export function formRow(actor: Actor): object | null {
  const shifter = shifterOf(actor);
  if (!shifter) return null;
  const { worn, favorites, outfitName } = shifter;
  return {
    actor,
    picks: !!favorites,
    outfit: outfitName !== worn.name && outfitName,
    forms: (favorites ?? shifter.forms).map((form) => ({
      ...previewShift(shifter, { form: form.identifier }),
      form,
      img: pictureOf(form),
      worn: form === worn,
    })),
  };
}

export const FORM_ROW_ACTIONS: Actions<{ actor: Actor }> = {
  msShift(event, { dataset }) {
    return promptShift(this.actor, dataset.form ?? "", event);
  },
  msPicker() {
    openPicker(this.actor);
  },
};
