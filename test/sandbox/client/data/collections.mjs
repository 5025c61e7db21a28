import { deepClone, randomID } from "../../common/objects.mjs";
import { Hooks } from "../hooks.mjs";
import { strictClass } from "../strict.mjs";

/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`"${key}" does not exist in the collection.`);
    return super.get(key);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  toJSON() {
    return this.contents;
  }
}
for (const name of ["find", "filter", "map", "some", "every", "reduce", "forEach"]) {
  Collection.prototype[name] = function (...args) {
    return this.contents[name](...args);
  };
}
strictClass(Collection);

/** The documents made from a list of stored data. One that fails validation is set aside, not lost. */
export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();
  #sources;

  constructor(documentName, name, sources, parent = null) {
    super();
    Object.assign(this, { documentName, name, parent });
    this.#sources = sources;
  }

  get _source() {
    return this.#sources();
  }
  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  /** Brings the documents into line with the stored list. Those that remain keep their identity. */
  initialize({ strict = false } = {}) {
    const known = new Map(this.entries());
    this.clear();
    for (const source of this._source) {
      const document = known.get((source._id ??= randomID()));
      if (!document) {
        this.adopt(source, strict);
        continue;
      }
      if (document._source !== source) document._source = document._initializeSource(source, {});
      this.set(source._id, document);
      document._initialize();
    }
  }

  adopt(source, strict = false) {
    if (this.invalidDocumentIds.has(source._id)) return;
    try {
      const context = { parent: this.parent, pack: this.parent?.pack ?? null, dropInvalidEmbedded: !strict };
      this.set(source._id, new this.documentClass(source, context));
    } catch (error) {
      if (strict) throw error;
      this.invalidDocumentIds.add(source._id);
      Hooks.onError("DocumentCollection#initialize", error, {
        msg: `Failed to initialize ${this.documentName} [${source._id}]`,
        log: "error",
      });
    }
  }

  get(id, { invalid = false, strict = false } = {}) {
    return invalid && this.invalidDocumentIds.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  getInvalid(id, { strict = true } = {}) {
    if (!this.invalidDocumentIds.has(id)) {
      if (strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
      return undefined;
    }
    return this.documentClass.fromSource(deepClone(this._source.find(({ _id }) => _id === id)), {
      parent: this.parent,
    });
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}

export class WorldCollection extends DocumentCollection {
  fromCompendium(document, { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {}) {
    const data = "toObject" in document ? document.toObject() : deepClone(document);
    if ("pack" in document && document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(foundry.utils.mergeObject(data, changes), options);
  }
}
