import { GAROU, stage } from "../support/characters.mjs";
import { expectAccessible, expectTranslated, expectUnclipped } from "../support/looks.mjs";
import { expect, test } from "./fixtures.mjs";

/** Clicks through the running tour, and gives each step's title with whether it pointed at something. */
async function walk(seat) {
  const steps = [];
  const card = seat.getByRole("complementary", { name: "Tour" });
  await card.waitFor();
  while (await card.count()) {
    steps.push([await card.getByRole("heading").innerText(), (await seat.locator(".tour-target").count()) > 0]);
    await card.getByRole("button").click();
    await seat.evaluate(() => sandbox.idle());
  }
  return steps;
}

test("a new world welcomes its GMs once, and the card starts both tours before there is any actor @alike", async ({
  table,
}) => {
  await table.importWorld("{}");
  const player = await table.seat("player");
  await table.connect("gm2");
  const gm = await table.seat("gm");
  await gm.reload();
  expect(await gm.macro("return game.messages.size")).toBe(1);
  await expect(player.getByText("Welcome to Many Shapes")).toHaveCount(0);
  await expectAccessible(table, gm.locator(".chat-log .many-shapes"));

  await gm.getByRole("button", { name: "A GM’s fight" }).click();
  expect((await walk(gm)).map(([, pointed]) => pointed)).toEqual(Array(5).fill(true));
  await gm.getByRole("button", { name: "A player’s shift" }).click();
  expect((await walk(gm))[0]).toEqual(["Your forms", true]);
});

test("the welcome card is in the GM's language @alike", async ({ table }) => {
  await table.importWorld("{}");
  await table.language("pseudo");
  const card = (await table.seat("gm")).locator(".chat-log .many-shapes");
  await expectTranslated(card);
  await expectUnclipped(card);
});

test("a player's tour opens their own sheet and points at its forms and traits @alike", async ({ table }) => {
  await stage(await table.seat("gm"), [{ ...GAROU, owner: "player" }]);
  const player = await table.seat("player");
  await player.tab("settings");
  await expect(player.getByRole("button", { name: "Tour: A GM’s fight" })).toHaveCount(0);
  await player.getByRole("button", { name: "Tour: A player’s shift" }).click();
  expect(await walk(player)).toEqual([
    ["Your forms", true],
    ["The dialog", true],
    ["From the map", true],
    ["Rolls and attacks", true],
    ["Cards", true],
  ]);
});
