import { clamp } from "../rules/numbers";
import { isSource, type SetAside, type Source } from "./documents";
import { type Range, rangeOf } from "./fields";
import { SYSTEM_ID } from "./system";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

interface LooseField {
  fields: Record<string, LooseField | undefined>;
  element: LooseField;
  clean(value: unknown): unknown;
  validate(value: unknown, options: { strict: false }): unknown;
}

interface LooseModel {
  schema: LooseField;
  migrateDataSafe(source: Source): unknown;
}

export const SET_ASIDE = `flags.${SYSTEM_ID}.setAside`;

/** What a document's data records as set aside. The record is imported with the rest, so it may be malformed too. */
export function setAsideIn(data: object): SetAside[] {
  return [foundry.utils.getProperty(data, SET_ASIDE)]
    .flat()
    .filter(
      (entry): entry is SetAside =>
        isSource(entry) && [entry.path, entry.was].every((text) => typeof text === "string"),
    );
}

/** Creation data may hold live documents and models, which must not be changed. */
export function plain(value: unknown): unknown {
  return value instanceof foundry.abstract.DataModel ? value.toObject() : value;
}

/** Core 14 takes dotted keys in creation data, and expands them only as it cleans. */
function expand(data: Source): void {
  for (const key of Object.keys(data).filter((each) => each.includes("."))) {
    foundry.utils.setProperty(data, key, data[key]);
    Reflect.deleteProperty(data, key);
  }
}

function nearest(value: unknown, range: Range): number {
  return clamp(Math.round(Number(value)), ...range);
}

/** Rounds and clamps the traits in an update, in place, as Foundry does for a field that has bounds of its own. */
export function keepInRange(schema: object | undefined, changes: unknown): void {
  if (!(schema instanceof SchemaField) || !isSource(changes)) return;
  for (const [key, value] of Object.entries(changes)) {
    const field = ownField(schema as unknown as LooseField, key);
    const range = rangeOf(field);
    // Anything that is not a number is left for Foundry to refuse or to default.
    if (range && Number.isFinite(Number(value ?? NaN))) changes[key] = nearest(value, range);
    else keepInRange(field, value);
  }
}

/** Fits the data of one actor or item to its schema, and records on it whatever that displaces. */
export class Salvage {
  /** With `whole`, the data ought to be complete, so a missing field is recorded too. */
  constructor(
    private readonly source: Source,
    private readonly whole = false,
  ) {}

  /** Returns false, having changed nothing, for a subtype that is not among the models. */
  run(documentName: "Actor" | "Item", models: Record<string, unknown>): boolean {
    const { source } = this;
    const type = String(source.type);
    if (!Object.hasOwn(models, type)) return false;
    expand(source);
    const model = models[type] as LooseModel;
    const { fields } = CONFIG[documentName].documentClass.schema as unknown as LooseField;
    const { flags = {} } = source;
    source.flags = isSource(flags) ? flags : {};
    if (source.flags !== flags) this.setAside("flags", flags);
    const system = plain(source.system);
    // What an older format called a field is not unknown.
    if (isSource(system)) model.migrateDataSafe(system);
    source.system = this.fit(model.schema, system, "system") ?? {};
    source.name = this.fit(fields.name, source.name, "name") ?? game.i18n.localize(`TYPES.${documentName}.${type}`);
    // Foundry gives default art only to data that does not mention any.
    if (source.img && !this.fit(fields.img, source.img, "img")) delete source.img;
    return true;
  }

  setAside(path: string, value: unknown): void {
    const was = value === undefined ? "" : JSON.stringify(value);
    const record = setAsideIn(this.source);
    if (record.some((entry) => entry.path === path && entry.was === was)) return;
    const flags = this.source.flags as Source;
    const own = flags[SYSTEM_ID];
    flags[SYSTEM_ID] = { ...(isSource(own) && own), setAside: [...record, { path, was }] };
  }

  /** The nearest value that the field can hold, or undefined to leave it to its default. */
  private fit(field: LooseField | undefined, value: unknown, path: string): unknown {
    if (value === undefined) {
      if (this.whole) this.setAside(path, value);
      return value;
    }
    const kind: unknown = field;
    let fitted: unknown;
    if (field && kind instanceof SchemaField) {
      if (isSource(value)) {
        expand(value);
        return Object.fromEntries(
          Object.keys({ ...field.fields, ...value })
            .map((key) => [key, this.fit(ownField(field, key), value[key], `${path}.${key}`)])
            .filter(([, inner]) => inner !== undefined),
        );
      }
    } else if (field && kind instanceof ArrayField) {
      if (Array.isArray(value))
        return value
          .map((entry, at) => this.fit(field.element, entry, `${path}.${at}`))
          .filter((entry) => entry !== undefined);
    } else if (kind instanceof ObjectField) {
      if (isSource(value)) return value;
    } else if (field && !(value && typeof value === "object")) {
      const range = rangeOf(field);
      fitted = field.clean(value);
      if (range) fitted = nearest(fitted, range);
      if (field.validate(fitted, { strict: false })) fitted = undefined;
      else if (fitted === (typeof value === "string" ? value.trim() : value) || (value === "" && fitted === null))
        return fitted;
    }
    this.setAside(path, value);
    return fitted;
  }
}

/** A key from a file may be any word, `constructor` included. */
function ownField({ fields }: LooseField, key: string): LooseField | undefined {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}
