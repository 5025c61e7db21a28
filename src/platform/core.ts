/** Every difference between the two cores hangs on this, and stays in this folder. */
export function isCore14(): boolean {
  return game.release.generation >= 14;
}

interface Operators {
  ForcedDeletion: new () => object;
  ForcedReplacement: { create(value: unknown): object };
}

function operators(): Operators {
  // The types are core 13's, which has no operators.
  return (foundry.data as unknown as { operators: Operators }).operators;
}

/** The value that removes a key in an update, under the key that it must be given. */
export function deletion(key: string): Record<string, unknown> {
  if (!isCore14()) return { [`-=${key}`]: null };
  return { [key]: new (operators().ForcedDeletion)() };
}

/** On core 14, the value that replaces a field in an update, where a plain object would be merged into it. */
export function forcedReplacement(value: unknown): object {
  return operators().ForcedReplacement.create(value);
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
