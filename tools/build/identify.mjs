import { createHash } from "node:crypto";
import { Problem } from "../lib/command.mjs";

const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal", Macro: "macros", RollTable: "tables" };
const EMBEDDED = { actors: ["items", "effects"], items: ["effects"], journal: ["pages"], tables: ["results"] };

/** The id of the document called `name` in a pack, or in the parent with that id. Links to it survive a rebuild. */
export function stableId(scope, name) {
  const digest = createHash("sha256").update(`${scope}/${name}`).digest("base64");
  return digest.replace(/[^A-Za-z0-9]/g, "").slice(0, 16);
}

function stamp(documents, { pack, stats, collections, ids }) {
  const isTop = ids.length === 0;
  const names = [];
  const taken = new Set();
  return documents.map((source) => {
    // An actor may carry two daggers, but two entries of one name in a pack would trade ids when reordered.
    const twins = isTop ? 0 : names.filter((name) => name === source.name).length;
    names.push(source.name);
    const _id = source._id ?? stableId(ids.at(-1) ?? pack, twins ? `${source.name}/${twins}` : source.name);
    if (!/^[A-Za-z0-9]{16}$/.test(_id)) throw new Problem(`The _id of "${source.name}" is not 16 letters and digits.`);
    if (taken.has(_id)) throw new Problem(`"${source.name}" appears twice. Rename one, or give it its own _id.`);
    taken.add(_id);

    const path = [...ids, _id];
    const isFolder = isTop && "sorting" in source;
    const _key = `!${isFolder ? "folders" : collections.join(".")}!${path.join(".")}`;
    const document = { ...source, _id, _key, _stats: { ...source._stats, ...stats } };
    for (const field of isFolder ? [] : (EMBEDDED[collections.at(-1)] ?? [])) {
      document[field] = stamp(source[field] ?? [], { pack, stats, collections: [...collections, field], ids: path });
    }
    return document;
  });
}

/** Copies of a pack's documents, each with `_id`, `_key` and `_stats` at every depth. One with `sorting` is a Folder. */
export function identify(documents, pack, manifest) {
  if (!(pack.type in COLLECTIONS)) throw new Problem(`The build does not know packs of type ${pack.type}.`);
  // A core version newer than the running one makes Foundry's migration fail, so state the oldest that we support.
  const stats = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };
  return stamp(documents, { pack: pack.name, stats, collections: [COLLECTIONS[pack.type]], ids: [] });
}
