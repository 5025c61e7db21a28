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

/** The arguments of `cleanData`. Core 13 has only the first two, and never asks for a copy. */
export type Cleaning = [
  source?: Record<string, unknown>,
  options?: { partial?: boolean; copy?: boolean },
  state?: { creation?: boolean },
];

/** Whether this is a whole document's data, which core 14 may clean before any constructor has seen it. */
export function cleansEarly([, options, state]: Cleaning): boolean {
  return isCore14() && (!options?.partial || !!state?.creation);
}

/** The same arguments as core 13's types will take them. All of them are still passed on. */
export function typedCleaning(args: Cleaning): [source: Cleaning[0]] {
  return args as [Cleaning[0]];
}
