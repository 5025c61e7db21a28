import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { packageRelease } from "../../tools/package.mjs";
import { CALATIN, GAROU } from "../support/characters.mjs";
import { confirmWith, formButton, openHud, read, seatWith } from "../support/play.mjs";
import { test as base, expect } from "./fixtures.mjs";

const test = base.extend({
  /** The release's zip, unpacked into a data folder as Foundry's installer would. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async system({}, use) {
    const scratch = mkdtempSync(join(tmpdir(), "many-shapes-"));
    const { zip } = await packageRelease({ out: join(scratch, "release"), repository: "owner/name" });
    const installed = join(scratch, "Data/systems/many-shapes");
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
      mkdirSync(dirname(join(installed, path)), { recursive: true });
      writeFileSync(join(installed, path), bytes);
    }
    await use(installed);
    rmSync(scratch, { recursive: true, force: true });
  },
});

test("the copy that is installed from the zip plays a shift, and has its compendia @alike", async ({ table }) => {
  const { player } = await seatWith(table, [GAROU, CALATIN]);
  expect(await player.macro("return game.system.download")).toMatch(/^https:\/\/github\.com\/owner\/name\/.*\.zip$/);
  await openHud(player, "Mara");
  await formButton(player, "crinos").click();
  await confirmWith(player, [6, 7, 8, 2, 3]);
  expect(await read(player, "Mara", "attributes.strength")).toBe(6);
  expect(await read(player, "Calatin", "magicResistance")).toBe(10);
});
