import { type Change, type Effect, type Operation, PRIORITIES } from "../rules/changes";
import { isCore14 } from "./core";
import { flagsOf, isSource, type Source } from "./documents";
import { core13Changes, MODES, SYSTEM_PATH } from "./effect-modes";

/** A change as either core stores it: core 13 has `mode`, and core 14 has `type` and `phase`. */
export interface NativeChange {
  key: string;
  value: unknown;
  priority?: number | null;
  mode?: number;
  type?: string;
  phase?: string;
}

interface NativeEffect {
  _source: { changes: NativeChange[]; system: { changes?: NativeChange[] } };
  duration: { expired?: boolean };
}

export function nativeChangesOf(effect: ActiveEffect): NativeChange[] {
  const { _source: source } = effect as unknown as NativeEffect;
  return isCore14() ? (source.system.changes ?? []) : source.changes;
}

/** Core 14 reads a value that is not a number as a formula, where the field is a number. Core 13 has no formulas. */
function numberOf(value: unknown, actor: Actor | null): number {
  const number = Number(value);
  if (!Number.isNaN(number) || !isCore14() || typeof value !== "string" || !/[@\d]/.test(value)) return number;
  try {
    return new Roll(value, actor?.getRollData()).evaluateSync().total;
  } catch {
    return NaN;
  }
}

/** The change in the rules' terms, unless it is not arithmetic on the system's data before traits are derived. */
export function readChange(native: NativeChange, actor: Actor | null): Change | null {
  const operations = Object.keys(PRIORITIES) as Operation[];
  const operation = operations.find((each) => (isCore14() ? each === native.type : MODES[each] === native.mode));
  if (!operation || !native.key.startsWith(SYSTEM_PATH) || native.phase === "final") return null;
  const value = numberOf(native.value, actor);
  const priority = native.priority ?? PRIORITIES[operation];
  return Number.isFinite(value) ? { path: native.key.slice(SYSTEM_PATH.length), operation, value, priority } : null;
}

/** The effects that are switched on and have not expired, whether or not their item is in use. */
export function readEffects(effects: ActiveEffect[], actor: Actor | null): Effect[] {
  return effects
    .filter((effect) => !effect.disabled && !(isCore14() && (effect as unknown as NativeEffect).duration.expired))
    .map((effect) => ({
      name: effect.name,
      part: flagsOf(effect).part ?? "",
      changes: nativeChangesOf(effect).flatMap((change) => readChange(change, actor) ?? []),
    }));
}

/** The part of an effect's data that holds these changes, and any native ones that are to be kept as they are. */
export function changesSource(changes: Change[], kept: NativeChange[] = []): Source {
  if (!isCore14()) return { changes: [...core13Changes(changes), ...kept] };
  const native = changes.map(({ path, operation, value, priority }) => ({
    key: SYSTEM_PATH + path,
    type: operation,
    value,
    phase: "initial",
    priority,
  }));
  return { system: { changes: [...native, ...kept] } };
}

/** Whether the data of an actor or item has effects in core 14's shape, which core 13 would load without their changes. */
export function hasNewerEffects(source: object): boolean {
  const listAt = (data: object, path: string): Source[] =>
    [foundry.utils.getProperty(data, path)].flat().filter(isSource);
  const isNewer = (effect: Source): boolean =>
    listAt(effect, "system.changes").length > 0 && !listAt(effect, "changes").some((change) => "mode" in change);
  return !isCore14() && (listAt(source, "effects").some(isNewer) || listAt(source, "items").some(hasNewerEffects));
}

/** The data for a status's effect, as the token HUD would make it. */
export async function statusSource(id: string): Promise<Source> {
  return (await ActiveEffect.implementation.fromStatusEffect(id)).toObject();
}
