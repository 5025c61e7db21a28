import { GAROU, stage } from "../support/characters.mjs";
import { expect, join, OK, test } from "./table.mjs";

test.use({ drawn: false });

const HUNTER = { name: "Hunter", type: "extra", system: { game: "garou", pools: { attack: 2 }, defense: 0 } };
const SEEN = `return game.messages.filter((card) => card.isContentVisible).map(({ system, rolls }) => [rolls.length, system.hits.length])`;

function attackIn(seat, core, mode, attacker, victim) {
  const [key, value] = core === 13 ? ["rollMode", `${mode}roll`] : ["messageMode", mode];
  return seat.macro(`
    await game.settings.set("core", "${key}", "${value}");
    sandbox.faces([7, 7]);
    return api.attack(named("${attacker}"), "unarmed", { targets: game.scenes.active.tokens.getName("${victim}") });`);
}

test("a hit from a private roll reaches whoever must take it, without its dice", async ({ table, core, gm }) => {
  await stage(gm, [{ ...GAROU, owner: "player" }, HUNTER]);
  const player = await join(table, "player");

  await attackIn(gm, core, "gm", "Hunter", "Mara");
  expect(await player.macro(SEEN)).toEqual([[0, 1]]);
  expect(await player.macro(`return api.takeHit(named("Mara"))`)).toEqual(OK);
  expect(await player.macro(`return read("Mara", "health.superficial")`)).toEqual([2]);

  await gm.macro("await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
  await attackIn(player, core, "self", "Mara", "Hunter");
  expect(await gm.macro(SEEN)).toEqual([[0, 1]]);
});
