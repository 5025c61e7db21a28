export const SYSTEM_ID = "many-shapes";

/** The address of a file in the installed package. */
export function systemPath(file: string): string {
  return `systems/${SYSTEM_ID}/${file}`;
}

/** A round picture, for a token or an item. */
export function tokenArt(name: string): string {
  return systemPath(`assets/tokens/${name}.svg`);
}
