// Core 14 deletes and replaces with operator values, core 13 with marked keys. Inside the sandbox it is always keys.
import { isPlain } from "../../common/objects.mjs";
import { v14 } from "../link.mjs";
import { refuse } from "../strict.mjs";

export class ForcedDeletion {}

export class ForcedReplacement {
  static create = (value) => Object.assign(new ForcedReplacement(), { value });
}

const convert = (changes, entry) =>
  v14 && isPlain(changes) ? Object.fromEntries(Object.entries(changes).map(entry)) : changes;

export const toKeys = (changes) =>
  convert(changes, ([key, value]) => {
    if (/^[-=]=/.test(key)) refuse(`the key "${key}" is deprecated: use foundry.data.operators.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement ? [`==${key}`, value.value] : [key, toKeys(value)];
  });

export const toOperators = (changes) =>
  convert(changes, ([key, value]) => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    return key.startsWith("==") ? [key.slice(2), ForcedReplacement.create(value)] : [key, toOperators(value)];
  });
