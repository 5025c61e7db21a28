import { URATHA } from "../support/characters.mjs";
import { expectLastCard } from "../support/cards.mjs";
import { force, sheetFor, SHIFT } from "../support/sheets.mjs";
import { expect, test } from "./fixtures.mjs";

test("the five forms stand side by side, the same from any of them @alike", async ({ table }) => {
  const { sheet } = await sheetFor(table, URATHA);
  await sheet.press("Forms");
  const expected = {
    Strength: [2, 3, 5, 4, 2],
    Manipulation: [2, 1, 2, 1, 2],
    Size: [5, 6, 7, 6, 4],
    Health: [7, 9, 11, 10, 7],
    Defense: [2, 2, 3, 3, 3],
    Initiative: [4, 4, 5, 6, 6],
    Speed: [9, 10, 13, 16, 14],
    Perception: [0, 2, 3, 3, 4],
  };
  const shown = () =>
    sheet.root
      .locator("tbody tr")
      .evaluateAll((rows) =>
        Object.fromEntries(
          rows.map(({ cells: [name, ...cells] }) => [name.innerText, cells.map((cell) => parseInt(cell.innerText))]),
        ),
      );
  expect(await shown()).toMatchObject(expected);
  await sheet.run(force("urshul"));
  expect(await shown()).toMatchObject(expected);
  await expect(sheet.root.locator("th[aria-current]")).toHaveText("Urshul");
});

test("the sheet follows the moon and the clock, counts Gauru's turns, and rolls its tasks @alike", async ({
  table,
}) => {
  const { gm, sheet } = await sheetFor(table, URATHA, { fight: true });
  const sky = sheet.root.locator(".ms-tonight");
  await gm.macro(`await game.system.api.setMoon("full")`);
  await expect(sky).toContainText("Auspice moon");
  await expect(sheet.root.locator("[data-form=gauru]")).toContainText("Free");
  await gm.macro(`await game.time.advance(7 * 24 * 3600)`);
  await expect(sky).not.toContainText("Auspice moon");
  await expect(sheet.root.locator("[data-form=gauru]")).toContainText("83%");

  await sheet.run(force("gauru"));
  await expect(sheet.field("Turns left: 3 of 3")).toBeVisible();
  await gm.macro(`await game.combat.nextRound()`);
  await expect(sheet.field("Turns left: 2 of 3")).toBeVisible();

  await table.faces([2, 2]);
  await sheet.press("Resist Death Rage", SHIFT);
  await expect(sheet.button("Death Rage")).toHaveAttribute("aria-pressed", "true");
  await sheet.press("Death Rage");
  await sheet.press("Perception", SHIFT);
  await expectLastCard(gm, "Perception");

  await sheet.press("Edit");
  await sheet.field("Auspice").selectOption("Elodoth");
  await expect(sky).toContainText("Auspice moon");
  await sheet.press("Set Harmony to 5");
  await sheet.press("Set Primal Urge to 10");
  await sheet.type("Essence", "80");
  expect(await sheet.stored()).toMatchObject({ auspice: "elodoth", harmony: 5, essence: { value: 80 }, size: 5 });
});
