import type { Change, Operation } from "../rules/changes";

export const SYSTEM_PATH = "system.";

/** Core 13's modes. Reading `CONST.ACTIVE_EFFECT_MODES` is deprecated on core 14, and 13 cannot subtract. */
export const MODES: Partial<Record<Operation, number>> = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };

/** Changes as core 13 stores them. Compendia hold this shape too, since core 14 migrates it. */
export function core13Changes(changes: Change[]): Record<string, unknown>[] {
  return changes.map(({ path, operation, value, priority }) => ({
    key: SYSTEM_PATH + path,
    mode: MODES[operation] ?? MODES.add,
    value: String(operation === "subtract" ? -value : value),
    priority,
  }));
}
