// What a newcomer does with `npm start` and `npm run macro`: keeping, resetting, exporting and importing a world.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { ROOT } from "../sandbox/node/server.mjs";
import { GAROU, gather } from "../support/characters.mjs";
import { expect, test } from "./fixtures.mjs";

const names = (seat) => seat.macro("return game.actors.map(({ name }) => name)");

/** Loads the page as `npm start` serves it, or loads it again, and gives the GM's seat. */
async function visit(table, { first = false } = {}) {
  const { page, core } = table;
  if (first) await page.evaluate(() => localStorage.clear());
  await page.goto(new URL(`/?core=${core}`, page.url()).href);
  await page.evaluate(() => import("/sandbox/host/controls.mjs"));
  return table.seat("gm");
}

async function choose(page, name, text) {
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import" }).click();
  await (await choosing).setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

test("the world outlasts a reload, and can be exported, reset and imported again @alike", async ({ table, page }) => {
  let gm = await visit(table, { first: true });
  await gm.macro(`await game.actors.getName("Mara Voss").update({ name: "Ray" })`);
  gm = await visit(table);
  const cast = await names(gm);
  expect(cast).toEqual(["Ray", "Hunter", "Dace Halloran", "Blight spirit", "Calatin"]);

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  const exported = readFileSync(await (await downloading).path(), "utf8");
  await page.getByRole("button", { name: "Reset" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(await names(gm)).toEqual(cast);
  await page.getByRole("button", { name: "Reset" }).click();
  await page.getByRole("button", { name: "Start an empty world" }).click();
  await expect(gm.getByText("No encounter")).toBeAttached();
  expect(await names(await visit(table))).toEqual([]);

  await choose(page, "actor.json", `{ "name": "Ray", "type": "garou" }`);
  await expect(page.getByRole("status")).toHaveText(/actor\.json cannot be opened: it is not a world/);
  page.once("dialog", (dialog) => dialog.accept());
  await choose(page, "world.json", exported);
  await expect(gm.token("Calatin")).toBeVisible();
  expect(await names(await visit(table))).toEqual(cast);
});

test("a GM makes a compendium, keeps an actor in it, edits it there, and locks it @alike", async ({ table }) => {
  const gm = await gather(table, [GAROU]);
  const player = await table.connect("player");
  await gm.tab("compendium");
  await gm.getByRole("button", { name: "Create Compendium" }).click();
  await gm.getByRole("dialog").getByLabel("Name").fill("Sept");
  await gm.getByRole("button", { name: "Confirm" }).click();
  const pack = gm.locator("#compendium details", { hasText: "Sept" });
  await pack.getByText("Sept").click();

  await gm.tab("actors");
  await gm.locator("#actors .directory-item").hover();
  await table.page.mouse.down();
  for (const stop of [gm.locator('#sidebar-tabs [data-tab="compendium"]'), pack]) {
    await stop.hover();
    await stop.hover({ position: { x: 10, y: 10 } });
  }
  await table.page.mouse.up();
  await pack.getByRole("button", { name: "Mara" }).click();
  await gm.locator(".ms-actor").getByRole("button", { name: "Edit", exact: true }).click();
  await gm.locator(".ms-actor").getByLabel("Name", { exact: true }).fill("Elder");
  await table.page.keyboard.press("Enter");
  await expect(pack.getByRole("button", { name: "Elder" })).toBeVisible();

  const KEPT = `const pack = game.packs.find(({ title }) => title === "Sept"); const [kept] = await pack.getDocuments();`;
  await gm.macro(`${KEPT} await kept.createEmbeddedDocuments("Item", [{ name: "Dire", type: "form" }])`);
  const read = `${KEPT} return [kept.name, kept.items.contents.at(-1).system.identifier, game.actors.contents[0].name]`;
  expect(await player.macro(read)).toEqual(["Elder", "dire", "Mara"]);
  expect(await (await gm.reload()).macro(read)).toEqual(["Elder", "dire", "Mara"]);

  table.expectError(/lacks permission/);
  await expect(player.macro(`${KEPT} await kept.delete()`)).rejects.toThrow(/lacks permission/);
  await gm.macro(`${KEPT} await pack.configure({ locked: true })`);
  await expect(gm.macro(`${KEPT} await kept.delete()`)).rejects.toThrow(/locked/);
});

test("the macro command starts from an exported world", ({ core }, info) => {
  const file = info.outputPath("names.js");
  writeFileSync(file, "return game.combat.turns.length");
  const args = ["test/sandbox/macro.mjs", file, "--core", String(core), "--world", "test/worlds/format-1.json"];
  const { stdout, stderr, status } = spawnSync(process.execPath, [...args, "--system", "dist"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect({ stdout, stderr, status }).toEqual({ stdout: "4\n", stderr: "", status: 0 });
});
