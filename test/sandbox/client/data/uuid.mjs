import { EMBEDDED, WORLD } from "../../common/storage.mjs";

function descend(document, [documentName, id, ...rest]) {
  if (!document || !documentName) return document ?? null;
  if (document.documentName === "Token" && documentName === "Actor") return descend(document.actor, rest);
  return descend(
    EMBEDDED[document.documentName]?.[documentName] && document.getEmbeddedDocument(documentName, id),
    rest,
  );
}

function parse(uuid) {
  const steps = uuid.split(".");
  const pack = steps[0] === "Compendium" ? (game.packs.get(steps.splice(0, 3).slice(1).join(".")) ?? null) : undefined;
  return {
    pack,
    collection: pack === undefined && Object.hasOwn(WORLD, steps[0]) ? game[WORLD[steps[0]]] : pack,
    id: steps[1],
    rest: steps.slice(2),
  };
}

/** A compendium document that is not loaded gives only its index entry. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  if (!uuid) return null;
  const { pack, collection, id, rest } = parse(uuid);
  if (pack && rest.length && strict)
    throw new Error(`fromUuidSync cannot reach the embedded compendium document ${uuid}`);
  return descend(collection?.get(id), rest) ?? (pack && !rest.length ? pack.index.get(id) : null) ?? null;
}

export async function fromUuid(uuid) {
  if (!uuid) return null;
  const { pack, collection, id, rest } = parse(uuid);
  return descend(pack ? await pack.getDocument(id) : collection?.get(id), rest);
}
