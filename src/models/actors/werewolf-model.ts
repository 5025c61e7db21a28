import type { Source } from "../../platform/documents";
import { changesSource } from "../../platform/effects";
import { count, type Field, group, groupOf, type Schema, toggle, trait, words } from "../../platform/fields";
import { t } from "../../platform/language";
import type { StandardForm } from "../../rules/ladder";
import type { Werewolf, WerewolfState, WerewolfTraits } from "../../rules/werewolf";
import { standardFormSource } from "../form-source";
import { FormModel, type WearableModel } from "../items/forms";
import { modelsOf } from "../items/item-model";
import { ActorModel, type CommonData, commonSchema, type Supposing } from "./actor-model";

/** A pool's value before anyone has set it. A new actor's is lowered to its maximum. */
export const FULL = 100;
const MOST_DOTS = 10;

export function werewolfSchema<Attribute extends string, Skill extends string>(
  attributes: readonly Attribute[],
  skills: readonly Skill[],
  mostUrge: number,
): Schema<WerewolfState<Attribute, Skill> & CommonData> {
  return {
    ...commonSchema(),
    form: words(),
    attributes: groupOf(attributes, () => trait(1, [1, MOST_DOTS])),
    skills: groupOf(skills, () => trait(0, [0, MOST_DOTS])),
    primalUrge: trait(1, [1, mostUrge]),
    willpower: pool(FULL, FULL),
    frenzy: toggle(),
    customLadder: toggle(),
  };
}

export function pool(initial: number, most: number): Field<{ value: number }> {
  return group({ value: trait(initial, [0, most]) });
}

export function woundCounts<Name extends string>(names: readonly Name[]): Field<Record<Name, number>> {
  return groupOf(names, () => count(0, [0, 10_000]));
}

export function bonuses<Name extends string>(names: readonly Name[]): Field<Record<Name, number>> {
  return groupOf(names, () => trait(0, [-100, 100]));
}

export abstract class WerewolfModel<
  State extends WerewolfState = WerewolfState,
  Derived extends WerewolfTraits = WerewolfTraits,
> extends ActorModel<State, Derived> {
  abstract override creature(supposing?: Supposing<State>): Werewolf<State, Derived>;

  /** Its forms, in ladder order. */
  get forms(): FormModel[] {
    return modelsOf(this.parent.items, FormModel);
  }

  /** The lineage's standard forms that it does not have. */
  get lacking(): StandardForm[] {
    const owned = this.forms.map(({ identifier }) => identifier);
    return this.creature().ladder.standard.filter(({ identifier }) => !owned.includes(identifier));
  }

  /** A standard form as a new item, in this core's format and this user's language. */
  sourceOf(form: StandardForm): Source {
    return standardFormSource(this.creature().ladder, form, {
      localize: t,
      changes: changesSource,
      id: foundry.utils.randomID,
    });
  }

  override canWear(form: WearableModel): boolean {
    return form instanceof FormModel && form.lineage === this.creature().ladder.lineage;
  }

  override startingItems(): Source[] {
    return this.stored.customLadder ? [] : this.lacking.map((form) => this.sourceOf(form));
  }

  override startingData(): Source {
    return { form: this.creature().worn.identifier };
  }
}
