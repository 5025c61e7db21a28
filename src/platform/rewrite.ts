import { isSource, settled, type Source, update } from "./documents";

/** What an unlinked token has of its own, as a copy. Core 14 may hold no delta at all for a token without changes. */
export function deltaOf(token: TokenDocument): Source {
  const { delta } = token.toObject() as unknown as Source;
  return isSource(delta) ? delta : {};
}

/**
 * Replaces these top-level fields whole, as Import Data does. An ordinary update is compared with what this client has
 * loaded and cleaned, not with what the database holds, and so would leave the old data there.
 */
export function rewrite(document: Actor | Item | TokenDocument, fields: Source): Promise<boolean> {
  return update(document, fields, settled({ diff: false, recursive: false }));
}

/** A copy of the fields of an actor or item that salvage or a migration may change. */
export function contentsOf(document: Actor | Item): Source & { items?: Source[] } {
  const { name, img, system, flags, effects, items } = document.toObject() as unknown as Source & { items?: Source[] };
  return { name, img, system, flags, effects, ...(items && { items }) };
}

/** Cancels every write to the documents that the system works on, calling `refuse` each time. */
export function forbidWrites(refuse: () => void): void {
  const hooks = Hooks as unknown as { on(name: string, handler: () => boolean): void };
  for (const name of ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "ChatMessage"])
    for (const verb of ["Create", "Update", "Delete"])
      hooks.on(`pre${verb}${name}`, () => {
        refuse();
        return false;
      });
}
