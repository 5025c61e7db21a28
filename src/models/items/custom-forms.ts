import { type Source, sourceOf } from "../../platform/documents";
import { nativeChangesOf, readChange } from "../../platform/effects";
import { draftItem } from "../../platform/items";
import type { StandardForm } from "../../rules/ladder";
import { same } from "../../rules/undo";
import type { WerewolfModel } from "../actors/werewolf-model";
import type { FormModel } from "./forms";
import { itemModelOf } from "./item-model";

/** All of a form that restoring it would replace. Its art and description are the player's. */
export function restorable(item: Item): Source {
  const { art, description, ...system } = sourceOf(itemModelOf(item)?.toObject() ?? {});
  return { name: item.name, system };
}

/** What is compared with the standard form. Editing a number moves its change, so their order does not count. */
function workOn(item: Item): unknown[] {
  const effects = item.effects.map((effect) => [
    effect.disabled,
    effect.transfer,
    effect.statuses.size,
    nativeChangesOf(effect)
      .map((change) => JSON.stringify(readChange(change, null)))
      .sort(),
  ]);
  return [restorable(item), effects];
}

export function standardOf(model: WerewolfModel, { identifier }: FormModel): StandardForm | undefined {
  return model.creature().ladder.standard.find((form) => form.identifier === identifier);
}

/** The forms that someone has made, edited or moved, which a restore leaves alone unless it is told otherwise. */
export function customForms(model: WerewolfModel): { id: string; name: string; standard: boolean }[] {
  const { forms, lacking } = model;
  const usual = model.creature().ladder.standard.filter((form) => !lacking.includes(form));
  let place = 0;
  return forms.flatMap((form) => {
    const standard = standardOf(model, form);
    const untouched =
      standard && standard === usual[place++] && same(workOn(form.parent), workOn(draftItem(model.sourceOf(standard))));
    return untouched ? [] : { id: form.id, name: form.name, standard: !!standard };
  });
}
