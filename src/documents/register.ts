import { registerDocument } from "../platform/model";
import { ManyShapesActor } from "./actor";
import { watchBelongings } from "./belongings";
import { ManyShapesCombat, ManyShapesCombatant } from "./combat";
import { ManyShapesEffect } from "./effect";
import { ManyShapesItem } from "./item";
import { lightNewScenes } from "./scene";
import { ManyShapesToken } from "./token";

export function registerDocuments(): void {
  registerDocument("Actor", ManyShapesActor);
  registerDocument("Item", ManyShapesItem);
  registerDocument("ActiveEffect", ManyShapesEffect);
  registerDocument("Token", ManyShapesToken);
  registerDocument("Combat", ManyShapesCombat);
  registerDocument("Combatant", ManyShapesCombatant);
  watchBelongings();
  lightNewScenes();
}
