import type { Source } from "../../platform/documents";
import {
  choice,
  count,
  decimal,
  type Field,
  group,
  groupOf,
  list,
  type Schema,
  toggle,
  trait,
  words,
} from "../../platform/fields";
import { t } from "../../platform/language";
import type { Bar } from "../../rules/calatin/bars";
import { Calatin } from "../../rules/calatin/calatin";
import { type Ability, HIGHLAND_ABILITY, type Quality, ROLES, STARTING_ABILITIES } from "../../rules/calatin/character";
import type { Levels } from "../../rules/calatin/levels";
import { GENERAL_FORM_IDS, LARGEST_SIZE, OWN_SHAPE, SMALLEST_SIZE } from "../../rules/calatin/shape";
import {
  CALATIN_BONUSES,
  type CalatinState,
  type CalatinTraits,
  CHARACTERISTICS,
  SHAPE_FIGURES,
} from "../../rules/calatin/traits";
import type { WornPart } from "../../rules/form";
import { ShapeModel, type WearableModel } from "../items/forms";
import { modelsOf } from "../items/item-model";
import { ActorModel, type CommonData, commonSchema, type Supposing } from "./actor-model";
import { bonuses } from "./werewolf-model";

export function levelsLost(): Field<Levels> {
  return group({ lost: count(0, [0, 1_000_000]) });
}

function qualities(min: number): Field<Quality[]> {
  return list(group({ name: words(), score: count(1, [min, 10]) }));
}

/** One of the Abilities that the rules name, in this user's language. */
export function namedAbility(id: string, score: number): Ability {
  return { id, name: t(`Ability.${id}`), score, specialty: "", experience: 0 };
}

export class CalatinModel extends ActorModel<CalatinState, CalatinTraits> {
  static override bars = ["health", "fatigue", "confidence"];
  static override innateForms = [OWN_SHAPE.identifier];

  static override defineSchema(): Schema<CalatinState & CommonData> {
    return {
      ...commonSchema(),
      form: words(OWN_SHAPE.identifier),
      extent: choice(["whole", "half"]),
      parts: list(group<WornPart>({ form: words(), part: words() })),
      bars: list(group<Bar>({ generalForm: choice(GENERAL_FORM_IDS), at: decimal(0) })),
      characteristics: groupOf(CHARACTERISTICS, () => trait(0, [-20, 20])),
      size: trait(0, [SMALLEST_SIZE, LARGEST_SIZE]),
      body: levelsLost(),
      fatigue: levelsLost(),
      confidence: group({ value: trait(3, [0, 20]), max: trait(3, [0, 20]) }),
      age: count(25, [0, 10_000]),
      highlander: toggle(),
      decrepitude: count(0, [0, 100]),
      abilities: list(
        group<Ability>({
          id: words(),
          name: words(),
          score: count(0, [0, 50]),
          specialty: words(),
          experience: count(0, [0, 10_000]),
        }),
      ),
      roles: groupOf(ROLES, (role) => words(role)),
      virtues: qualities(0),
      flaws: qualities(0),
      personality: qualities(-10),
      reputations: qualities(0),
      shape: bonuses(SHAPE_FIGURES),
      bonus: bonuses(CALATIN_BONUSES),
    };
  }

  get shapes(): ShapeModel[] {
    return modelsOf(this.parent.items, ShapeModel);
  }

  creature(supposing?: Supposing<CalatinState>): Calatin {
    const borrowed = supposing?.form instanceof ShapeModel ? [supposing.form] : [];
    return new Calatin(this.facts(() => [...this.shapes, ...borrowed], supposing));
  }

  override canWear(form: WearableModel): boolean {
    return form instanceof ShapeModel;
  }

  override startingData(): Source {
    const { abilities, highlander } = this.stored;
    if (abilities.length) return {};
    const scores = { ...STARTING_ABILITIES, ...(highlander ? { [HIGHLAND_ABILITY]: 1 } : {}) };
    return { abilities: Object.entries(scores).map(([id, score]) => namedAbility(id, score)) };
  }
}
