import { modelOf } from "../models/actors/actor-model";
import { itemModelOf } from "../models/items/item-model";
import { flagsOf } from "../platform/documents";

export class ManyShapesEffect extends ActiveEffect {
  /** A form's effects are always on the actor, and apply only while it is worn. So do those of items in use. */
  override get isSuppressed(): boolean {
    if (super.isSuppressed) return true;
    if (!(this.parent instanceof Item)) return false;
    const item = itemModelOf(this.parent);
    const owner = modelOf(this.parent.actor);
    return !!item && !!owner && !owner.takesEffectFrom(item, flagsOf(this).part ?? "");
  }
}
