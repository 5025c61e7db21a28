import type { Creature } from "../../rules/creature";
import { GAROU_ATTRIBUTES, GAROU_SKILLS } from "../../rules/garou/traits";
import { severityName } from "../../rules/games";
import { phrase } from "../../rules/text";
import { AUSPICE_MOONS, URATHA_ATTRIBUTES, URATHA_SKILLS } from "../../rules/uratha/traits";
import { Werewolf, type WerewolfState, type WerewolfTraits } from "../../rules/werewolf";
import { moonView } from "../table/moon";
import { ManyShapesActorSheet } from "./actor-sheet";

type AnyWerewolf = Werewolf<WerewolfState, WerewolfTraits>;

function isWerewolf(creature: Creature): creature is AnyWerewolf {
  return creature instanceof Werewolf;
}

/** Every form side by side. An attribute that no form changes is left out, as on the paper sheet. */
function comparison(werewolf: AnyWerewolf): object[] {
  const columns = werewolf.forms.map(({ identifier }) => werewolf.in(identifier).stats);
  const { attributes } = werewolf.state;
  return werewolf.in(werewolf.native.identifier).stats.flatMap(({ id, label, value: own }, at) => {
    const cells = columns.map((stats) => {
      const value = stats[at]?.value ?? own;
      return { value, change: value - own };
    });
    return id in attributes && !cells.some(({ change }) => change) ? [] : { label, cells };
  });
}

function werewolfView(creature: Creature, groups: object): object {
  if (!isWerewolf(creature)) return {};
  const { worn, game } = creature;
  return {
    groups,
    comparison: comparison(creature),
    limits: worn.cannotUse.map((limit) => phrase(`Limit.${limit}`)),
    severity: severityName(game.id, worn.rank),
    spiritSeverity: worn.spiritRank >= 0 && severityName(game.id, worn.spiritRank),
  };
}

export class GarouSheet extends ManyShapesActorSheet {
  protected override view(creature: Creature): object {
    return werewolfView(creature, { attributes: GAROU_ATTRIBUTES, skills: GAROU_SKILLS });
  }
}

export class UrathaSheet extends ManyShapesActorSheet {
  protected override view(creature: Creature): object {
    return {
      ...werewolfView(creature, { attributes: URATHA_ATTRIBUTES, skills: URATHA_SKILLS }),
      moon: moonView(),
      auspiceMoons: AUSPICE_MOONS,
    };
  }
}
