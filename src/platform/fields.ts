import { recordOf } from "../rules/numbers";

const { ArrayField, BooleanField, FilePathField, HTMLField, NumberField, ObjectField, SchemaField, StringField } =
  foundry.data.fields;

declare const VALUE: unique symbol;

/** A Foundry field that holds a `Value`. The rules declare each shape of data, and the compiler checks schemas against it. */
export type Field<Value> = foundry.data.fields.DataField.Any & { readonly [VALUE]?: (value: Value) => Value };
export type Schema<Data> = { [Key in keyof Data]: Field<Data[Key]> };
export type Range = readonly [min: number, max: number];

const ranges = new WeakMap<object, Range>();

function typed<Value>(field: unknown): Field<Value> {
  return field as Field<Value>;
}

/** A whole number that Foundry keeps in range. Not for anything that an effect may change. */
export function count(initial: number, range: Range): Field<number> {
  const field = new NumberField({
    required: true,
    nullable: false,
    integer: true,
    initial,
    min: range[0],
    max: range[1],
  });
  ranges.set(field, range);
  return typed(field);
}

/**
 * A number that effects may change. Core 14 holds an effect's result to the field's bounds and core 13 does not, so the
 * field has none: `range` is what a sheet accepts, and the rules round and clamp the result.
 */
export function trait(initial: number, range: Range): Field<number> {
  const field = new NumberField({ required: true, nullable: false, initial });
  ranges.set(field, range);
  return typed(field);
}

/** The whole numbers that a user may store in a field, if it is a `count` or a `trait`. */
export function rangeOf(field: object | undefined): Range | undefined {
  return field && ranges.get(field);
}

export function decimal(initial: number, range?: Range): Field<number> {
  return typed(new NumberField({ required: true, nullable: false, initial, min: range?.[0], max: range?.[1] }));
}

export function optionalDecimal([min, max]: Range): Field<number | null> {
  return typed(new NumberField({ required: true, nullable: true, initial: null, min, max }));
}

export function toggle(initial = false): Field<boolean> {
  return typed(new BooleanField({ initial }));
}

export function words(initial = ""): Field<string> {
  return typed(new StringField({ required: true, blank: true, initial }));
}

/** An object as JSON, which Foundry replaces where it would merge the object. */
export function json(initial: string): Field<string> {
  const validate = (value: unknown): boolean => JSON.parse(String(value)) instanceof Object;
  return typed(new StringField({ required: true, blank: false, initial, validate }));
}

export function richText(): Field<string> {
  return typed(new HTMLField({ required: true, blank: true, initial: "" }));
}

export function choice<const Option extends string>(
  options: readonly Option[],
  initial?: NoInfer<Option>,
): Field<Option> {
  const blank = options.includes("" as Option);
  const choices = options.filter(Boolean);
  return typed(new StringField({ required: true, blank, choices, initial: initial ?? options[0] }));
}

/** A picture or a film, or a wildcard pattern for several. */
export function artPath(): Field<string | null> {
  return typed(new FilePathField({ categories: ["IMAGE", "VIDEO"], wildcard: true, nullable: true, initial: null }));
}

export function group<Data>(schema: Schema<Data>): Field<Data> {
  return typed(new SchemaField(schema));
}

/** A group with the same kind of field under each key. */
export function groupOf<Key extends string, Value>(
  keys: readonly Key[],
  fieldFor: (key: Key) => Field<Value>,
): Field<Record<Key, Value>> {
  return group<Record<Key, Value>>(recordOf(keys, fieldFor));
}

/** Foundry replaces an array whole, where it would merge an object. */
export function list<Value>(element: Field<Value>): Field<Value[]> {
  return typed(new ArrayField(element));
}

/** An object that the system writes and reads whole, such as a phrase. Foundry does not look inside it. */
export function opaque<Value extends object>(): Field<Value> {
  return typed(new ObjectField());
}
