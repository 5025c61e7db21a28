import type { Schema } from "./fields";

/** The part of Foundry's `TypeDataModel` that the system uses, typed by its data rather than by its schema. */
declare class TypedModel<Data, Parent> {
  static defineSchema(): Schema<object>;
  readonly parent: Parent;
  readonly schema: foundry.data.fields.SchemaField.Any;
  readonly _source: Data;
  prepareBaseData(): void;
  prepareDerivedData(): void;
  toObject(): Data;
  /** A copy with these changes, cleaned and validated. It throws on a value that is not valid. */
  clone(changes?: object): this;
}

export const Model = foundry.abstract.TypeDataModel as unknown as typeof TypedModel;

/** A model's fields are its own properties, as they stand at this point of data preparation. */
export function fieldsOf<Data>(model: TypedModel<Data, unknown>): Data {
  return model as Data;
}

export function registerModels(documentName: "Actor" | "Item" | "ChatMessage", models: Record<string, unknown>): void {
  Object.assign(CONFIG[documentName].dataModels, models);
}

export function registerDocument(
  name: "Actor" | "Item" | "ActiveEffect" | "Token" | "Combat" | "Combatant" | "ChatMessage",
  documentClass: abstract new (...args: never[]) => foundry.abstract.Document.Any,
): void {
  Object.assign(CONFIG[name], { documentClass });
}
