import { expectLastCard } from "../support/cards.mjs";
import { sheetFor, SHIFT } from "../support/sheets.mjs";
import { expect, test } from "./fixtures.mjs";

test("a GM types an extra in without a pause, and sees only its game's fields @alike", async ({ table }) => {
  const { gm, sheet } = await sheetFor(table, { name: "Hunter", type: "extra" });
  await expect(sheet.field("Stamina")).toHaveCount(0);
  await sheet.field("Attack").selectText();
  for (const value of [7, 5, 3, 2, 6, 2, 5, 1, 12]) {
    await table.page.keyboard.type(String(value), { delay: 20 });
    await table.page.keyboard.press("Tab");
  }
  expect(await sheet.stored()).toMatchObject({
    pools: { attack: 7, physical: 5, social: 3, mental: 2 },
    ...{ initiative: 6, defense: 2, willpower: 5, hide: 1, boxes: 12 },
  });

  await sheet.root.locator("[data-box='1']").click();
  await sheet.type("Lethal", "1");
  await sheet.field("Game").selectOption("Uratha");
  await expect(sheet.field("aggravated").and(gm.locator("input"))).toHaveValue("1");
  expect(await sheet.stored("health")).toEqual({ light: 2, middle: 0, worst: 1 });

  await sheet.field("Game").selectOption("Ars Magica");
  await expect(sheet.field("Health")).toHaveCount(0);
  await sheet.type("Stamina", "2");
  await sheet.type("Size", "+1");
  await sheet.press("Edit");
  await expect(sheet.figure("Soak")).toHaveText("+4");
  await sheet.press("Social +3", SHIFT);
  await expectLastCard(gm, "Social");
});

test("a redraw keeps what is half typed, and it is stored on leaving the field @alike", async ({ table }) => {
  const { sheet } = await sheetFor(table, { name: "Hunter", type: "extra" });
  await sheet.field("Attack").selectText();
  await table.page.keyboard.type("1");
  await sheet.run(`await own.update({ "system.defense": 3 })`);
  await table.page.keyboard.type("2");
  await sheet.run(`await own.update({ "system.defense": 4 })`);
  await table.page.keyboard.press("Tab");
  expect(await sheet.stored()).toMatchObject({ pools: { attack: 12 }, defense: 4 });
});
