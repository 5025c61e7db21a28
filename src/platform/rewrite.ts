import { forcedReplacement, isCore14 } from "./core";
import { addNotes, isSource, settled, type Source, update } from "./documents";

/** What an unlinked token has of its own, as a copy. Core 14 may hold no delta at all for a token without changes. */
export function deltaOf(token: TokenDocument): Source {
  const { delta } = token.toObject() as unknown as Source;
  return isSource(delta) ? delta : {};
}

/**
 * Replaces these top-level fields whole. An ordinary update is compared with what this client has loaded and cleaned,
 * not with what the database holds, and so would leave the old data there. Core 14 makes that comparison even for an
 * update that is not recursive (foundryvtt/pf2e#22715). Only a GM may replace `items`, since each holds an `ownership`.
 */
export function rewrite(document: Actor | Item | TokenDocument, fields: Source): Promise<boolean> {
  const options = settled({ diff: false });
  addNotes(options, { rewrite: true });
  if (!isCore14()) return update(document, fields, { ...options, recursive: false });
  const changes: Source = {};
  for (const [key, value] of Object.entries(fields))
    changes[key] = typeof value === "object" ? forcedReplacement(value) : value;
  return update(document, changes, options);
}

/**
 * A copy of the fields of an actor or item that a migration may change. It leaves out `img`: Foundry would add the
 * prototype token's picture to the update, and so replace the whole prototype token with that (foundryvtt#8241).
 */
export function contentsOf(document: Actor | Item): Source & { items?: Source[] } {
  const { name, system, flags, effects, items } = document.toObject() as unknown as Source & { items?: Source[] };
  return { name, system, flags, effects, ...(items && { items }) };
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
