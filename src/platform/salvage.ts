import { clamp } from "../rules/numbers";
import { isSource, type Source } from "./documents";
import { rangeOf } from "./fields";
import { SYSTEM_ID } from "./system";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

/** Something that did not fit where it was found. */
export interface SetAside {
  path: string;
  /** As JSON. Blank for a field that was missing. */
  was: string;
  /** The database has this record too, and not only the value that it describes. */
  saved?: boolean;
}

declare module "./documents" {
  interface Flags {
    /** On an actor or an owned item: what did not fit its fields. */
    setAside?: SetAside[];
    /** On an actor, a world item or a token's delta: the format that a migration last wrote it in. */
    format?: number;
  }
}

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

/** Creation data without dotted keys, leaving the caller's object as it is. */
export function expandedCopy<Data extends object>(data: Data): Data {
  return foundry.utils.expandObject(foundry.utils.deepClone(data)) as Data;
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
      if (isSource(value))
        return Object.fromEntries(
          Object.keys({ ...field.fields, ...value })
            .map((key) => [key, this.fit(ownField(field, key), value[key], `${path}.${key}`)])
            .filter(([, inner]) => inner !== undefined),
        );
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
      if (range) fitted = clamp(Math.round(Number(fitted)), ...range);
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
