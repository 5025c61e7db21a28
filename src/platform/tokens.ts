import { isCore14 } from "./core";
import type { Source, WriteOptions } from "./documents";

/** Foundry takes a change of size for a move of the token's centre, which a wall would stop. These options prevent that. */
export function despiteWalls(changes: Source[]): WriteOptions {
  const free = { constrainOptions: { ignoreWalls: true } };
  return isCore14() ? free : { movement: Object.fromEntries(changes.map(({ _id }) => [String(_id), { ...free }])) };
}
