import { type Source, update } from "../../platform/documents";
import { t } from "../../platform/language";
import { fieldAt } from "../../platform/schema";
import { readNumber } from "./numbers";

/** The stored value, never the one after effects: a control that showed a bonus would save it as a base. */
export function storedAt(document: Actor | Item, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

/** The context of the partial `ms/common/field`. A choice's labels are the keys under `choices`; a blank one is `none`. */
export function fieldView(document: Actor | Item, name: string, choices = ""): object {
  const { kind, range, whole, initial, ...field } = fieldAt(document, name);
  const value = storedAt(document, name);
  const options = kind === "choice" ? field.choices : [];
  return {
    name,
    kind,
    value,
    initial,
    min: range[0],
    max: range[1],
    decimal: !whole,
    options: options.map((id) => ({ id, label: t(`${choices}.${id || "none"}`), selected: id === value })),
  };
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

/** Stores the one control that changed, so that a sheet cannot overwrite what someone else has changed meanwhile. */
export async function saveControl(document: Actor | Item, control: HTMLInputElement): Promise<void> {
  const value = control.name ? readControl(control) : undefined;
  if (value !== undefined) await update(document, changeAt(document, control.name, value));
}
