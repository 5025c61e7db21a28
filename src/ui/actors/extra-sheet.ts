import type { AppOptions } from "../../platform/apps";
import type { Creature } from "../../rules/creature";
import { Extra, EXTRA_SEVERITIES } from "../../rules/extra";
import { ManyShapesActorSheet } from "./actor-sheet";
import { fatigueBoxes } from "./vitals";

export class ExtraSheet extends ManyShapesActorSheet {
  static override DEFAULT_OPTIONS: AppOptions = { position: { width: 720, height: 740 } };

  protected override firstTraits = "system.pools";

  override woundNames(): readonly string[] {
    return EXTRA_SEVERITIES;
  }

  protected override view(creature: Creature): object {
    return creature instanceof Extra ? { fatigue: fatigueBoxes(creature.traits) } : {};
  }
}
