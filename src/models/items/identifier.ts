/** A lower-case name for macros and stored data, in whatever script the name is in, and unlike any that is taken. */
export function identifierFor(name: string, taken: ReadonlySet<string>): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const stem = words?.join("-").normalize() ?? "form";
  let identifier = stem;
  for (let copy = 2; taken.has(identifier); copy++) identifier = `${stem}-${copy}`;
  return identifier;
}
