import { type Range, rangeOf } from "./fields";

interface AnyField {
  fields?: Record<string, AnyField>;
  element?: AnyField;
  choices?: string[];
  blank?: boolean;
  nullable: boolean;
  min?: number;
  max?: number;
  initial: unknown;
}

/** What a control needs to know about the field that it edits. */
export interface FieldFacts {
  kind: "number" | "toggle" | "choice" | "text";
  choices: string[];
  range: Range;
  whole: boolean;
  initial: unknown;
}

/** The field at a path such as `system.abilities.2.score`. Any path outside the system's data is taken for text. */
export function fieldAt(document: Actor | Item, path: string): FieldFacts {
  const root = { fields: { system: (document.system as { schema?: unknown }).schema } } as unknown as AnyField;
  const field = path.split(".").reduce<AnyField | undefined>((at, key) => at?.element ?? at?.fields?.[key], root);
  const { BooleanField, NumberField } = foundry.data.fields;
  const found: unknown = field;
  const range = rangeOf(field);
  const other = found instanceof NumberField ? "number" : found instanceof BooleanField ? "toggle" : "text";
  return {
    kind: field?.choices ? "choice" : other,
    choices: [...(field?.blank ? [""] : []), ...(field?.choices ?? [])],
    range: range ?? [field?.min ?? -Infinity, field?.max ?? Infinity],
    whole: !!range,
    initial: field?.initial,
  };
}
