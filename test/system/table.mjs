// What the specs that play through the API share.
import { expect, test as base } from "../e2e/fixtures.mjs";

/** Runs in a seat, and gives its macros a few short names. */
function install() {
  const actor = (name) => (typeof name === "string" ? game.actors.getName(name) : name);
  const look = ({ texture, width, height }) => `${texture.src.split("/").at(-1)} ${width}x${height}`;
  const text = ({ content }) => [...new DOMParser().parseFromString(content, "text/html").body.children];
  Object.assign(globalThis, {
    api: game.system.api,
    named: actor,
    /** A token's picture and footprint. */
    look,
    looks: () => game.scenes.contents.flatMap(({ tokens }) => tokens.map(look)),
    /** Each card's gist. */
    cards: () =>
      game.messages.map((card) =>
        text(card)
          .map((line) => line.textContent)
          .join(" | "),
      ),
    force: (who, form) => game.system.api.shift(actor(who), form, { route: "force" }),
    /** Values under an actor's `system`, once everything is at rest. `statuses` are its icons. */
    async read(who, ...paths) {
      await sandbox.idle();
      const { system, statuses } = actor(who);
      return paths.map((path) =>
        path === "statuses" ? [...statuses].sort().join() : foundry.utils.getProperty(system, path),
      );
    },
    async place(who, data = {}, scene = game.scenes.active) {
      const token = await actor(who).getTokenDocument(data);
      return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0];
    },
    setting: (key, value) => game.settings.set("many-shapes", key, value),
    /** Moves the tracker, one move at a time. */
    async tracker(...moves) {
      for (const move of moves) {
        await game.combat[move]();
        await sandbox.idle();
      }
    },
  });
}

/** Connects a seat, with the short names above. */
export async function join(table, name) {
  const seat = await table.connect(name);
  await seat.evaluate(install);
  return seat;
}

/** The writes that some play makes, in alphabetical order. */
export async function writesOf(table, play) {
  await table.writes({ clear: true });
  await play();
  return (await table.writes()).map(({ seat, action, documentName }) => `${seat} ${action} ${documentName}`).sort();
}

/** Changes the world behind Foundry's back, and reloads. */
export async function tamper(table, change) {
  const world = JSON.parse(await table.exportWorld());
  change(world);
  await table.importWorld(JSON.stringify(world));
  await table.idle();
}

export const OK = { ok: true, refused: null };
export const refused = (pattern) => expect.objectContaining({ ok: false, refused: expect.stringMatching(pattern) });

export const test = base.extend({ gm: async ({ table }, use) => use(await join(table, "gm")) });
export { expect };
