import type { Source } from "../platform/documents";
import { SETTINGS } from "./settings";

/**
 * Changes, in place, the data of one actor or item. An unlinked token gives only what it has of its own, so any field
 * may be missing. Data that is in the new format already must be left as it is.
 */
export type Step = (source: Source, documentName: "Actor" | "Item") => void;

/** The steps that lead to each format from the one before. docs/worlds.md says how to add a row. */
export const FORMATS: Step[][] = [
  // Format 1, from a world without a stamp. Saving each document as it was loaded is all that it takes.
  [],
];

export const FORMAT = FORMATS.length;

export function isNewerWorld(): boolean {
  return SETTINGS.format.value > FORMAT;
}
