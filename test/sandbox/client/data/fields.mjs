// Data fields. Cleaning casts and clamps without complaint; validation then rejects what is still wrong.
import { deepClone, isPlain } from "../../common/objects.mjs";

export class DataField {
  static defaults = {};
  name;
  parent;

  constructor(options = {}) {
    const common = { required: false, nullable: false, initial: undefined, label: "", hint: "" };
    Object.assign(
      this,
      common,
      this.constructor.defaults,
      options.choices && { nullable: false, blank: false },
      options,
    );
    this.options = options;
    // The `validate` option must not hide the method of that name.
    delete this.validate;
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source) {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial(source) : deepClone(this.initial);
    return this.required ? this._empty() : undefined;
  }

  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    return value === undefined || value === null ? this.getInitialValue(options.source) : this._clean(value, options);
  }

  /** Returns the failure, as Foundry does, or nothing. */
  validate(value, options = {}) {
    const faults = this._faults(value, this.fieldPath, options);
    return faults.length ? { message: faults.join("\n") } : undefined;
  }

  _faults(value, path, options) {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    try {
      const fault =
        this._fault(value) ??
        (this.options.validate?.(value, options) === false && (this.options.validationError ?? "is not a valid value"));
      return fault ? [`${path}: ${fault}`] : this._innerFaults(value, path, options);
    } catch (error) {
      return [`${path}: ${error.message}`];
    }
  }

  _choiceFault(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices || (Array.isArray(choices) ? choices.includes(value) : String(value) in choices)) return undefined;
    return `${value} is not a valid choice`;
  }

  _empty() {
    return this.nullable ? null : undefined;
  }
  _clean(value) {
    return value;
  }
  _fault() {}
  _innerFaults() {
    return [];
  }
  initialize(value) {
    return value;
  }
  toObject(value) {
    return deepClone(value);
  }
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };
  _clean(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static defaults = { nullable: true };

  _clean(raw) {
    if (raw === "" && this.nullable) return null;
    const value = this.integer ? Math.round(Number(raw)) : Number(raw);
    return Math.min(Math.max(value, this.min ?? -Infinity), this.max ?? Infinity);
  }

  _fault(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    if (this.integer && !Number.isInteger(value)) return "must be an integer";
    if (value < this.min || value > this.max) return "is out of range";
    return this.positive && value <= 0 ? "must be a positive number" : this._choiceFault(value);
  }
}

export class StringField extends DataField {
  static defaults = { blank: true, trim: true };
  _empty() {
    return this.blank ? "" : super._empty();
  }

  _clean(raw, options) {
    const value = this.trim === false ? String(raw) : String(raw).trim();
    return value === "" && !this.blank ? this.getInitialValue(options.source) : value;
  }

  _fault(value) {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return this._choiceFault(value);
  }
}

export class HTMLField extends StringField {
  static defaults = { required: true, blank: true };
}

const EXTENSIONS = { IMAGE: "apng|avif|bmp|gif|jpeg|jpg|png|svg|tiff|webp", VIDEO: "m4v|mp4|ogv|webm" };

export class FilePathField extends StringField {
  static defaults = { nullable: true, blank: false, initial: null };

  constructor(options) {
    super(options);
    if (!this.categories?.length || !this.categories.every((name) => name in EXTENSIONS)) {
      throw new Error("The categories of a FilePathField must be keys in CONST.FILE_CATEGORIES");
    }
  }

  _fault(value) {
    if (value === "" || (this.wildcard && value.includes("*"))) return super._fault(value);
    const pattern = new RegExp(`\\.(${this.categories.map((name) => EXTENSIONS[name]).join("|")})(\\?.*)?$`, "i");
    return pattern.test(value) ? undefined : "does not have a valid file extension";
  }
}

export class ObjectField extends DataField {
  static defaults = { required: true };
  _empty() {
    return super._empty() === null ? null : {};
  }
  _clean(value) {
    return isPlain(value) ? value : (value.toObject?.() ?? {});
  }
  initialize(value) {
    return deepClone(value);
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true };

  constructor(element, options) {
    super(options);
    this.element = Object.assign(element, { name: "element", parent: this });
  }

  _empty() {
    return [];
  }

  _clean(value, options) {
    // A form sends a list as an object with numbered keys. It replaces the list; it does not patch it.
    const numbered = () =>
      Object.assign([], Object.fromEntries(Object.entries(value).filter(([key]) => /^\d+$/.test(key))));
    const list = isPlain(value) ? numbered() : Array.isArray(value) || value instanceof Set ? value : [value];
    return Array.from(list, (entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  _innerFaults(list, path, options) {
    return list.flatMap((entry, i) => this.element._faults(entry, `${path}.${i}`, options));
  }
  initialize(list, model) {
    return list && list.map((entry) => this.element.initialize(entry, model));
  }
  toObject(list) {
    return list && Array.from(list, (entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(list, model) {
    return list && new Set(super.initialize(list, model));
  }
}

export class SchemaField extends DataField {
  static defaults = { required: true };

  constructor(fields, options) {
    super(options);
    this.fields = fields;
    for (const [name, field] of this.entries()) {
      if (field.parent)
        throw new Error(`The "${name}" field already belongs to some other parent and may not be reused.`);
      Object.assign(field, { name, parent: this });
    }
  }

  entries() {
    return Object.entries(this.fields);
  }
  keys() {
    return Object.keys(this.fields);
  }
  has(name) {
    return Object.hasOwn(this.fields, name);
  }
  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path) {
    const names = Array.isArray(path) ? path : path.split(".");
    return names.reduce((field, name) => (name === "element" && field?.element) || field?.get?.(name), this);
  }

  _empty() {
    return this.nullable ? null : this.clean({});
  }

  /** Cleans in place, and drops undeclared keys. */
  _clean(value, options) {
    const data = isPlain(value) ? value : (value.toObject?.() ?? {});
    const inner = options.source ? options : { ...options, source: data };
    for (const name in this.fields) {
      const field = this.fields[name];
      if (!options.partial || name in data) data[name] = field.clean(data[name], inner);
      if (options.partial && `==${name}` in data)
        data[`==${name}`] = field.clean(data[`==${name}`], { ...inner, partial: false });
    }
    for (const key of Object.keys(data))
      if (!this.has(options.partial ? key.replace(/^[-=]=/, "") : key)) delete data[key];
    return data;
  }

  _innerFaults(data, path, options) {
    return this.entries().flatMap(([name, field]) => {
      const at = path ? `${path}.${name}` : name;
      const faults = field._faults(data[name], at, options);
      if (!faults.length || !options.fallback) return faults;
      data[name] = field.getInitialValue(options.source);
      return field._faults(data[name], at, options);
    });
  }

  initialize(data, model) {
    return (
      data && Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(data[name], model)]))
    );
  }
  toObject(data) {
    return data && Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(data[name])]));
  }
}
