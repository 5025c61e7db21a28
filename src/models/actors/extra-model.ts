import { choice, groupOf, type Schema, trait } from "../../platform/fields";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../rules/calatin/shape";
import { GAME_IDS } from "../../rules/check";
import {
  Extra,
  EXTRA_KINDS,
  EXTRA_POOLS,
  EXTRA_SEVERITIES,
  type ExtraState,
  type ExtraTraits,
} from "../../rules/extra";
import { CREATURE_CLASSES } from "../../rules/ladder";
import { ActorModel, type CommonData, commonSchema, type Supposing } from "./actor-model";
import { levelsLost } from "./calatin-model";
import { woundCounts } from "./werewolf-model";

export class ExtraModel extends ActorModel<ExtraState, ExtraTraits> {
  static override defineSchema(): Schema<ExtraState & CommonData> {
    return {
      ...commonSchema(),
      game: choice(GAME_IDS),
      kind: choice(EXTRA_KINDS),
      creatureClass: choice(CREATURE_CLASSES),
      pools: groupOf(EXTRA_POOLS, () => trait(4, [-20, 100])),
      initiative: trait(4, [-20, 100]),
      defense: trait(1, [-20, 100]),
      willpower: trait(4, [0, 20]),
      hide: trait(0, [0, 100]),
      boxes: trait(5, [1, 100]),
      health: woundCounts(EXTRA_SEVERITIES),
      size: trait(0, [SMALLEST_SIZE, LARGEST_SIZE]),
      strength: trait(0, [-20, 20]),
      stamina: trait(0, [-20, 20]),
      body: levelsLost(),
      fatigue: levelsLost(),
    };
  }

  creature(supposing?: Supposing<ExtraState>): Extra {
    return new Extra(this.facts(() => [], supposing));
  }
}
