// How the sandbox reads a package with a compiled pack, in a test and from the command line.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ROOT } from "../sandbox/node/server.mjs";
import { test as base, expect } from "./fixtures.mjs";

const RING = {
  _key: "!items!CharmRing0000001",
  _id: "CharmRing0000001",
  name: "Ring",
  type: "charm",
  system: { metal: "gold" },
  effects: [
    {
      _key: "!items.effects!CharmRing0000001.EffectUp00000001",
      _id: "EffectUp00000001",
      name: "Up",
      changes: [{ key: "system.might", mode: 2, value: "1" }],
    },
  ],
};

const test = base.extend({
  async system({ core }, use) {
    const folder = mkdtempSync(join(tmpdir(), `sandbox-${core}-`));
    cpSync(join(ROOT, "test/sandbox/fixture"), folder, { recursive: true });
    const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
    const packs = [{ name: "charms", label: "Charms", type: "Item", path: "packs/charms" }];
    writeFileSync(join(folder, "system.json"), JSON.stringify({ ...manifest, packs }));
    mkdirSync(join(folder, "source"));
    writeFileSync(join(folder, "source/ring.json"), JSON.stringify(RING));
    await compilePack(join(folder, "source"), join(folder, "packs/charms"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

test("an item dragged from a compendium to a sheet brings its effect", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.macro(`await Actor.create({ name: "Ada", type: "hero" }, { renderSheet: true })`);
  await gm.tab("compendium");
  await gm.getByText("Charms").click();
  await gm.locator(".directory-item", { hasText: "Ring" }).dragTo(gm.locator(".sheet .window-title"));
  await table.idle();
  const read = `const { system, items: [ring] } = game.actors.getName("Ada"); return [system.might, ring._stats.compendiumSource]`;
  expect(await gm.macro(read)).toEqual([3, "Compendium.fixture.charms.Item.CharmRing0000001"]);
});

test("an index holds only the fields asked for, and browsing matches a pattern", async ({ table }) => {
  await table.files(["uploads/wolf 1.png", "uploads/bear.png"]);
  const gm = await table.seat("gm");
  const found = await gm.macro(`const pack = game.packs.get("fixture.charms");
    const before = "system" in pack.index.contents[0];
    const [{ system }] = await pack.getIndex({ fields: ["system.metal"] });
    const { files } = await foundry.applications.apps.FilePicker.implementation.browse("data", "uploads/wolf*", { wildcard: true });
    return [before, system.metal, files]`);
  expect(found).toEqual([false, "gold", ["uploads/wolf%201.png"]]);
});

test("the macro command prints one line of JSON, and fails on a console error", ({ system, core }) => {
  const file = join(system, "try.js");
  writeFileSync(
    file,
    `const actor = game.release.generation; console.log("noise"); console.error("Ouch"); return { actor };`,
  );
  const args = ["test/sandbox/macro.mjs", file, "--core", String(core), "--system", system];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
  expect({ stdout, stderr, status }).toEqual({ stdout: `{"actor":${core}}\n`, stderr: "Ouch\n", status: 1 });
});
