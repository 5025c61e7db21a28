import type { Footprint } from "../rules/appearance";
import { isCore14 } from "./core";
import type { Source, WriteOptions } from "./documents";

/**
 * Foundry takes a change of size for a move of the token's centre. With these options no wall or terrain stops it, and no
 * ruler is drawn for it.
 */
export function freeResize(changes: Source[]): WriteOptions {
  const free = (): WriteOptions => ({ constrainOptions: { ignoreWalls: true, ignoreCost: true } });
  if (isCore14()) return free();
  return { movement: Object.fromEntries(changes.map(({ _id }) => [String(_id), { ...free(), showRuler: false }])) };
}

/** A token's stored size. Only core 14 gives it a depth. */
export function footprintOf(token: TokenDocument): Footprint {
  const { width, height, depth }: Footprint = token._source;
  return depth === undefined ? { width, height } : { width, height, depth };
}
