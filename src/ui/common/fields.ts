import type { Source } from "../../platform/documents";
import { readNumber } from "./numbers";

/** The stored value, never the one after effects: a control that showed a bonus would save it as a base. */
export function storedAt(document: Actor | Item, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

/** The update that stores one value. Foundry cannot patch an element of an array, so that is sent whole. */
export function changeAt(document: Actor | Item, path: string, value: unknown): Source {
  const [, list, within] = /^(.+?)\.(\d+(?:\..+)?)$/.exec(path) ?? [];
  if (!list || !within) return { [path]: value };
  const holder = { copy: structuredClone(storedAt(document, list)) };
  foundry.utils.setProperty(holder, `copy.${within}`, value);
  return { [list]: holder.copy };
}

/** What a control holds, or `undefined` for a number that is not valid. */
export function readControl(control: HTMLInputElement): unknown {
  if (control.type === "checkbox") return control.checked;
  return "number" in control.dataset ? readNumber(control) : control.value;
}
