/** Every difference between the two cores hangs on this, and stays in this folder. */
export function isCore14(): boolean {
  return game.release.generation >= 14;
}

/** The value that removes a key in an update, under the key that it must be given. */
export function deletion(key: string): Record<string, unknown> {
  if (!isCore14()) return { [`-=${key}`]: null };
  const { ForcedDeletion } = (foundry.data as unknown as { operators: { ForcedDeletion: new () => object } }).operators;
  return { [key]: new ForcedDeletion() };
}
