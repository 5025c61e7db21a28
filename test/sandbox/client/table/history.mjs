// Ctrl+Z on the map. Core remembers every update of a token in view, a script's too (foundryvtt#11265).
import { isPlain, mapValues } from "../../common/objects.mjs";
import { difference } from "../../common/storage.mjs";
import { toOperators } from "../data/operators.mjs";

const history = [];

/** Call it before the updates are sent. */
export function rememberTokens(tokens, { parent, updates, isUndo }) {
  if (isUndo || parent !== canvas.scene) return;
  // Core is not known to bring back a flag scope that an update deleted.
  const named = (token, at) => {
    const source = mapValues(updates[at], (_, key) => token.toObject()[key]);
    for (const key of Object.keys(updates[at].flags ?? {})) if (key.startsWith("-=")) delete source.flags[key.slice(2)];
    return source;
  };
  history.push({ scene: parent, sources: tokens.map(named) });
}

export async function undoTokens() {
  const { scene, sources } = history.pop() ?? {};
  if (scene !== canvas.scene) return;
  const updates = sources.flatMap((source) => {
    const now = scene.tokens.get(source._id)?.toObject();
    const earlier = (value, key) => (isPlain(value) ? difference(now[key], value) : value);
    return now ? toOperators(mapValues(source, earlier)) : [];
  });
  await scene.updateEmbeddedDocuments("Token", updates, { isUndo: true });
}
