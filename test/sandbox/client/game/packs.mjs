import { deepClone, getProperty, setProperty } from "../../common/objects.mjs";
import { Collection } from "../data/collections.mjs";
import { OWNERSHIP } from "../data/ownership.mjs";
import { link, roundTrip } from "../link.mjs";

/** A locked compendium. Its index holds only the fields that have been asked for. */
export class CompendiumCollection extends Collection {
  index = new Collection();
  locked = true;
  #sources;

  constructor(entry) {
    super();
    const id = `${game.system.id}.${entry.name}`;
    this.metadata = { ownership: { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }, ...entry, id };
    Object.assign(this, { collection: id, documentName: entry.type, title: entry.label });
    this.#sources = new Map(JSON.parse(link.system.packs[entry.name]).documents.map((source) => [source._id, source]));
    this.#addToIndex(["_id", "name", "img", "type", "sort", "folder"]);
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }
  get visible() {
    return this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }
  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user) {
    return Math.max(
      0,
      ...Object.entries(this.metadata.ownership).map(([role, level]) => (user.hasRole(role) ? OWNERSHIP[level] : 0)),
    );
  }

  #addToIndex(fields) {
    for (const [id, source] of this.#sources) {
      const entry = this.index.get(id) ?? { uuid: this.getUuid(id) };
      for (const path of fields)
        if (getProperty(source, path) !== undefined) setProperty(entry, path, deepClone(getProperty(source, path)));
      this.index.set(id, entry);
    }
  }

  #load(id) {
    if (!this.has(id))
      this.set(id, new this.documentClass(deepClone(this.#sources.get(id)), { pack: this.collection }));
    return this.get(id);
  }

  async getIndex({ fields = [] } = {}) {
    await roundTrip();
    this.#addToIndex(fields);
    return this.index;
  }

  async getDocument(id) {
    if (!this.has(id)) await roundTrip();
    return this.#sources.has(id) ? this.#load(id) : null;
  }

  async getDocuments(query = {}) {
    await roundTrip();
    const matches = (source) => Object.entries(query).every(([key, wanted]) => getProperty(source, key) === wanted);
    return [...this.#sources.values()].filter(matches).map(({ _id }) => this.#load(_id));
  }
}
