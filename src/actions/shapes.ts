import { ShapeModel } from "../models/items/forms";
import { modelsOf } from "../models/items/item-model";
import { type IndexEntry, indexedItems, itemFromUuid } from "../platform/packs";
import type { ShapeData } from "../rules/calatin/shape";

const INDEXED = ["identifier", "generalForm", "size", "make", "might"] as const;

export function worldShapes(): ShapeModel[] {
  return modelsOf(
    [...game.items].filter(({ visible }) => visible),
    ShapeModel,
  );
}

/** The shapes in every compendium, with what their Ease Factors depend on. */
export function compendiumShapes(): Promise<IndexEntry<ShapeData>[]> {
  return indexedItems<ShapeData>("shape", INDEXED);
}

/** A shape that an actor does not own: the world's, or else a compendium's. */
export async function findShape(identifier: string): Promise<ShapeModel | undefined> {
  const local = worldShapes().find((shape) => shape.identifier === identifier);
  if (local) return local;
  const entry = (await compendiumShapes()).find(({ system }) => system.identifier === identifier);
  const item = entry && (await itemFromUuid(entry.uuid));
  return modelsOf(item ? [item] : [], ShapeModel)[0];
}
