import type { Status } from "./track";

type Play = Record<string, unknown>;

/** What the latest action changed. `before` and `after` are JSON, which Foundry replaces where it would merge objects. */
export interface UndoRecord {
  /** The action's id, which its card shares. Blank when there is nothing to undo. */
  id: string;
  /** The actor that it was done to. A copy of that actor inherits the record, but has nothing to undo. */
  actor: string;
  before: string;
  after: string;
  /** A status set by hand that caused the action, and goes with it. */
  lift: Status | "";
}

export const NO_UNDO: UndoRecord = { id: "", actor: "", before: "{}", after: "{}", lift: "" };

/** Deep equality for stored data, whose keys Foundry may have put in another order. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((key) => same((a as Play)[key], (b as Play)[key]));
}

/** The keys of `play` whose values `stored` does not have. */
export function changedKeys(stored: object, play: Play): string[] {
  return Object.keys(play).filter((key) => !same((stored as Play)[key], play[key]));
}

export function undoRecord(action: Omit<UndoRecord, "before" | "after">, stored: object, play: Play): UndoRecord {
  const keys = changedKeys(stored, play);
  const pick = (from: object): string =>
    JSON.stringify(Object.fromEntries(keys.map((key) => [key, (from as Play)[key]])));
  return { ...action, before: pick(stored), after: pick(play) };
}

/** What to put back, and the keys that something has changed since. Other changes since do not stand in the way. */
export function rewind(record: UndoRecord, stored: object): { restored: Play; conflicts: string[] } {
  return {
    restored: JSON.parse(record.before) as Play,
    conflicts: changedKeys(stored, JSON.parse(record.after) as Play),
  };
}
