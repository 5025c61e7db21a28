// Foundry's defaults and refusals, as the sandbox has them for a system that does nothing about them.
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.mjs";

test.use({ system: fileURLToPath(new URL("../sandbox/fixture", import.meta.url)) });

/** A player's Ada and, three squares away, the GM's Bea. */
const PAIR = `const scene = await Scene.create({ name: "Glade" });
  for (const [name, level, x] of [["Ada", 3, 200], ["Bea", 0, 500]]) {
    const data = { name, type: "hero", ownership: { default: level }, items: [{ name: "Ring", type: "charm" }] };
    const actor = await Actor.create(data);
    await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ x, y: 200 })]);
  }`;
const ADA = `const ada = canvas.scene.tokens.getName("Ada");`;

test("a player sees only through a token with sight, by light or within its range", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.macro(PAIR);
  const player = await table.seat("player");
  const seenAfter = async (change) => {
    await gm.macro(ADA + change);
    return player.locator("#board > .token:visible").allInnerTexts();
  };
  expect(await seenAfter("")).toEqual([]);
  expect(await seenAfter(`await ada.update({ "sight.enabled": true })`)).toEqual(["Ada"]);
  await expect(player.locator("#board")).toHaveClass("unseen");
  expect(await seenAfter(`await ada.update({ "sight.range": 3 })`)).toEqual(["Ada", "Bea"]);
  const daylight = `await canvas.scene.update({ "environment.globalLight.enabled": true });`;
  expect(await seenAfter(`${daylight} await ada.update({ "sight.range": 0 })`)).toEqual(["Ada", "Bea"]);
  await expect(player.locator("#board")).not.toHaveClass("unseen");
  expect(await seenAfter(`await ada.update({ "sight.enabled": false })`)).toEqual([]);
});

test("a token turns as it moves, unless it is locked", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.macro(PAIR);
  await gm.token("Ada").dragTo(gm.locator("#map"), { targetPosition: { x: 50, y: 250 } });
  await expect(gm.token("Ada").locator(".art")).toHaveCSS("rotate", "90deg");
  await gm.macro(`${ADA} await ada.update({ lockRotation: true })`);
  await expect(gm.token("Ada").locator(".art")).toHaveCSS("rotate", "0deg");
});

test("a player's update is refused for another's combatant inside it, or for an item's ownership", async ({
  table,
}) => {
  table.expectError(/lacks permission/);
  const gm = await table.seat("gm");
  await gm.macro(`${PAIR} for (const token of scene.tokens) await token.toggleCombatant();`);
  const player = await table.seat("player");
  const outcomes = await player.macro(`const ada = game.actors.getName("Ada");
    const entry = (name) => ({ _id: game.combat.combatants.getName(name).id, initiative: 5 });
    return (await Promise.allSettled([
      game.combat.update({ round: 1, combatants: [entry("Ada")] }),
      game.combat.update({ round: 2, combatants: [entry("Ada"), entry("Bea")] }),
      ada.createEmbeddedDocuments("Item", [{ name: "Torc", type: "charm" }]),
      ada.update({ items: [{ name: "Pin", type: "charm" }] }),
    ])).map(({ status }) => status)`);
  expect(outcomes).toEqual(["fulfilled", "rejected", "fulfilled", "rejected"]);
});

test("core 14 diffs an update that is not recursive, so what was changed on loading stays unsaved", async ({
  table,
  core,
}) => {
  const gm = await table.seat("gm");
  const stored = await gm.macro(`const actor = await Actor.create({ name: "Ada", type: "hero" });
    actor.updateSource({ "system.might": 4 });
    await actor.update({ system: actor.toObject().system }, { diff: false, recursive: false });
    const [stored] = await Actor.database.get(Actor, { query: { _id: actor.id } });
    return stored.system.might`);
  expect(stored).toBe(core === 13 ? 4 : 2);
});

test("an unlinked token loses an effect that was added to its item, until a reload", async ({ table }) => {
  const gm = await table.seat("gm");
  const COUNT = `return canvas.scene.tokens.getName("Ada").actor.items.getName("Ring").effects.size`;
  const added = `${PAIR} ${ADA} await ada.actor.items.getName("Ring").createEmbeddedDocuments("ActiveEffect", [{ name: "Up" }]);`;
  expect(await gm.macro(added + COUNT)).toBe(1);
  expect(await gm.macro(`${ADA} await ada.actor.update({ "system.might": 3 }); ${COUNT}`)).toBe(0);
  expect(await (await gm.reload()).macro(COUNT)).toBe(1);
});

test("the palette has core's 34 statuses, and rich text loses its secrets unless they are asked for", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await gm.macro(PAIR);
  await gm.token("Ada").click({ button: "right" });
  await gm.getByRole("button", { name: "Assign status effects" }).click();
  await expect(gm.locator(".palette").getByRole("button")).toHaveCount(34);
  const texts = await gm.macro(`const { implementation } = foundry.applications.ux.TextEditor;
    const text = '<section class="secret">A</section><section class="secret revealed">B</section>';
    const enriched = [await implementation.enrichHTML(text), await implementation.enrichHTML(text, { secrets: true })];
    return enriched.map((markup) => markup.replace(/<.*?>/g, ""))`);
  expect(texts).toEqual(["B", "AB"]);
});
