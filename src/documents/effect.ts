import { statusesOf } from "../actions/statuses";
import { modelOf } from "../models/actors/actor-model";
import { itemModelOf } from "../models/items/item-model";
import { flagsOf } from "../platform/documents";

export class ManyShapesEffect extends ActiveEffect {
  /** A form's effects are always on the actor, and apply only while it is worn. So do those of items in use. */
  override get isSuppressed(): boolean {
    if (super.isSuppressed) return true;
    // An unlinked token inherits the sidebar actor's icons, even once it has a play state of its own.
    if (this.parent instanceof Actor && flagsOf(this).mirrored)
      return !statusesOf(this.parent).some((id) => this.statuses.has(id));
    if (!(this.parent instanceof Item)) return false;
    const item = itemModelOf(this.parent);
    const owner = modelOf(this.parent.actor);
    return !!item && !!owner && !owner.takesEffectFrom(item, flagsOf(this).part ?? "");
  }
}
