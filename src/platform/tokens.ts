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

/** The walls of a token's scene, less those that core 14 has on other levels. A wall that names no level is on all. */
export function wallsOnLevelOf(token: TokenDocument): WallDocument[] {
  const level = foundry.utils.getProperty(token._source, "level");
  const isOnLevel = (wall: WallDocument): boolean => {
    // The types are core 13's, which has no levels.
    const levels = new Set(foundry.utils.getProperty(wall, "levels") as Iterable<unknown> | undefined);
    return !levels.size || levels.has(level);
  };
  return token.parent?.walls.filter(isOnLevel) ?? [];
}
