import type { Source } from "../../platform/documents";
import { choice, count, group, type Schema, toggle, trait } from "../../platform/fields";
import { LADDERS } from "../../rules/ladders";
import { URATHA_SEVERITIES } from "../../rules/uratha/game";
import {
  AUSPICES,
  MOST_ESSENCE,
  URATHA_ATTRIBUTE_IDS,
  URATHA_BONUSES,
  URATHA_SKILL_IDS,
  type UrathaState,
  type UrathaTraits,
} from "../../rules/uratha/traits";
import { Uratha } from "../../rules/uratha/uratha";
import type { CommonData, Supposing } from "./actor-model";
import { bonuses, pool, WerewolfModel, werewolfSchema, woundCounts } from "./werewolf-model";

const STARTING_HARMONY = 7;

export class UrathaModel extends WerewolfModel<UrathaState, UrathaTraits> {
  static override bars = ["health", "essence", "willpower"];
  static override innateForms = LADDERS.uratha.standard.map(({ identifier }) => identifier);

  static override defineSchema(): Schema<UrathaState & CommonData> {
    return {
      ...werewolfSchema(URATHA_ATTRIBUTE_IDS, URATHA_SKILL_IDS, MOST_ESSENCE.length),
      auspice: choice(AUSPICES, "rahu"),
      essence: pool(STARTING_HARMONY, Math.max(...MOST_ESSENCE)),
      essenceSpent: count(0, [0, 1000]),
      health: woundCounts(URATHA_SEVERITIES),
      size: trait(5, [1, 30]),
      harmony: trait(STARTING_HARMONY, [0, 10]),
      gauru: group({ turnsLeft: count(0, [0, 10_000]), taken: toggle() }),
      bonus: bonuses(URATHA_BONUSES),
    };
  }

  creature(supposing?: Supposing<UrathaState>): Uratha {
    return new Uratha(this.facts(() => this.forms, supposing));
  }

  /** One who is made in Gauru has only just taken it. */
  override startingData(): Source {
    const { worn, badges } = this.creature();
    const [turns] = this.stored.gauru.taken ? [] : badges;
    return { form: worn.identifier, ...(turns && { gauru: { turnsLeft: turns.value || turns.max, taken: true } }) };
  }
}
