import { choice, type Schema, toggle, trait } from "../../platform/fields";
import { GAROU_SEVERITIES } from "../../rules/garou/game";
import { Garou } from "../../rules/garou/garou";
import {
  BREEDS,
  GAROU_ATTRIBUTE_IDS,
  GAROU_BONUSES,
  GAROU_SKILL_IDS,
  type GarouState,
  type GarouTraits,
  MOST_GAROU_URGE,
  MOST_RAGE,
} from "../../rules/garou/traits";
import { LADDERS } from "../../rules/ladders";
import type { CommonData, Supposing } from "./actor-model";
import { bonuses, FULL, pool, WerewolfModel, werewolfSchema, woundCounts } from "./werewolf-model";

export class GarouModel extends WerewolfModel<GarouState, GarouTraits> {
  static override bars = ["health", "soakTokens", "rage", "willpower"];
  static override innateForms = LADDERS.garou.standard.map(({ identifier }) => identifier);

  static override defineSchema(): Schema<GarouState & CommonData> {
    return {
      ...werewolfSchema(GAROU_ATTRIBUTE_IDS, GAROU_SKILL_IDS, MOST_GAROU_URGE),
      breed: choice(BREEDS),
      rage: pool(3, MOST_RAGE),
      soakTokens: pool(FULL, FULL),
      health: woundCounts(GAROU_SEVERITIES),
      endurance: trait(0, [0, 100]),
      baseSpeed: trait(10, [0, 1000]),
      defense: trait(0, [0, 20]),
      disguised: toggle(),
      bonus: bonuses(GAROU_BONUSES),
    };
  }

  creature(supposing?: Supposing<GarouState>): Garou {
    return new Garou(this.facts(() => this.forms, supposing));
  }
}
