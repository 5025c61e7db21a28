import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/lib/project.mjs";

export const readMacro = (path) => readFileSync(join(ROOT, path), "utf8");

/** Brings the actors of these compendia, or those named, into the world for the players. `place` gives each a token. */
export function importActors(gm, packs, { names, place = false } = {}) {
  const run = async ({ packs, names, place }) => {
    const ready = await Promise.all(packs.map((name) => game.packs.get(`many-shapes.${name}`).getDocuments()));
    const wanted = ready.flat().filter(({ name }) => names?.includes(name) ?? true);
    const actors = await Actor.createDocuments(
      wanted.map((actor) => ({ ...game.actors.fromCompendium(actor), ownership: { default: 3 } })),
    );
    if (!place) return;
    const scene = await Scene.create({ name: "Field", active: true });
    const tokens = actors.map((actor, at) => actor.getTokenDocument({ name: actor.name, x: at * 100, y: 200 }));
    await scene.createEmbeddedDocuments("Token", await Promise.all(tokens));
  };
  return gm.evaluate(run, { packs, names, place });
}
