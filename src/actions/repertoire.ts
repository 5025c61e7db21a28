// The shapes that a character keeps. An item that may not be added is refused, with a message, by the item itself.
import { ShapeModel } from "../models/items/forms";
import { modelsOf } from "../models/items/item-model";
import { copyOf, createEmbedded, update } from "../platform/documents";
import { tokenArt } from "../platform/system";
import { footprintFor, type ShapeData } from "../rules/calatin/shape";
import { queued } from "./queue";
import { findShape } from "./shapes";

/** Only an owned shape can be a favourite, so one from the world or a compendium is copied to the actor. */
export function toggleFavorite(actor: Actor, identifier: string): Promise<void> {
  return queued(actor, async () => {
    const owned = modelsOf(actor.items, ShapeModel).find((shape) => shape.identifier === identifier);
    const shape = owned ?? (await findShape(identifier));
    if (owned) await update(owned.parent, { "system.favorite": !owned.favorite });
    else if (shape) {
      const copy = copyOf(shape.parent);
      foundry.utils.setProperty(copy, "system.favorite", true);
      await createEmbedded(actor, "Item", [copy]);
    }
  });
}

/** Adds a shape with only what its Ease Factor needs, and gives its identifier. Its sheet can fill in the rest. */
export async function improviseShape(
  actor: Actor,
  name: string,
  figures: Pick<ShapeData, "generalForm" | "size">,
): Promise<string | undefined> {
  const system = { ...figures, footprint: footprintFor(figures.size), art: { src: tokenArt("shape") } };
  return modelsOf(await createEmbedded(actor, "Item", [{ name, type: "shape", system }]), ShapeModel)[0]?.identifier;
}
