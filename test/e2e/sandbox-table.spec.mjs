// The sandbox's windows and table, tried on a tiny system of its own.
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.mjs";

test.use({ system: fileURLToPath(new URL("../sandbox/fixture", import.meta.url)) });

const SCENE = `const actor = await Actor.create({ name: "Ada", type: "hero", ownership: { default: 3 }, prototypeToken: { actorLink: true, displayBars: 50 } });
  const scene = await Scene.create({ name: "Glade", tokenVision: false });
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ x: 200, y: 200 })]);`;

test("a player edits a sheet, a bar and a status from the map, and the GM sees it @alike", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.macro(SCENE);
  const player = await table.seat("player");
  await player.token("Ada").dblclick();
  await player.getByLabel("Might").fill("4");
  await player.getByLabel("Might").press("Enter");
  await table.idle();
  await expect(player.getByLabel("Might")).toBeFocused();
  await player.getByRole("button", { name: "Edit text" }).click();
  await table.page.keyboard.type("Brave");
  await player.getByRole("button", { name: "Save text" }).click();
  await player.getByRole("button", { name: "Close Window" }).click();
  await player.token("Ada").click({ button: "right" });
  await player.getByLabel("bar1").fill("-2");
  await player.getByLabel("bar1").press("Enter");
  await expect(player.getByLabel("bar1")).toHaveValue("5");
  await player.getByRole("button", { name: "Assign status effects" }).click();
  await player.getByRole("button", { name: "Prone" }).click();
  await gm.show();
  await expect(gm.token("Ada").getByAltText("Prone")).toBeVisible();
  expect(await gm.macro("return game.actors.contents[0].system")).toMatchObject({
    might: 4,
    health: { value: 5 },
    notes: "Brave",
  });
});

test("a GM drops an actor on the map, moves it, targets it and changes a setting @alike", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.macro(`${SCENE} await Actor.create({ name: "Bea", type: "hero" })`);
  await gm.tab("actors");
  await gm
    .locator(".directory-item", { hasText: "Bea" })
    .dragTo(gm.locator("#map"), { targetPosition: { x: 550, y: 350 } });
  await gm.token("Bea").dragTo(gm.locator("#map"), { targetPosition: { x: 750, y: 350 } });
  await table.idle();
  await table.page.keyboard.press("t");
  await gm.tab("settings");
  await gm.getByRole("button", { name: "Game Settings" }).click();
  await gm.getByLabel("Loud").check();
  await gm.getByRole("button", { name: "Save" }).click();
  await table.idle();
  const state = `const [{ document }] = game.user.targets; return [document.name, document.x, document.y, game.settings.get("fixture", "loud")]`;
  expect(await gm.macro(state)).toEqual(["Bea", 700, 300, true]);
});

test("a dialog gives a button's action when its callback gives nothing, and null on Escape @alike", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const ask = `globalThis.answer = foundry.applications.api.DialogV2.prompt({ content: "<input name='a' autofocus>", ok: { callback() {} } })`;
  for (const [key, answer] of [
    ["Enter", "ok"],
    ["Escape", null],
  ]) {
    await gm.macro(ask);
    await table.page.keyboard.press(key);
    expect(await gm.macro("return answer")).toBe(answer);
  }
});

test("a part with two roots, or a helper that core lacks, does not render @alike", async ({ table }) => {
  const gm = await table.seat("gm");
  const twoRoots = `const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Twice extends HandlebarsApplicationMixin(ApplicationV2) { static PARTS = { main: { template: "systems/fixture/templates/two-roots.hbs" } }; }
    await new Twice().render({ force: true });`;
  await expect(gm.macro(twoRoots)).rejects.toThrow(/single HTML element/);
  const sum = `Handlebars.registerPartial("sum", Handlebars.compile("{{add 1 2}}"));
    await foundry.applications.handlebars.renderTemplate("sum");`;
  await expect(gm.macro(sum)).rejects.toThrow(/Missing helper/);
});

test("a player sees that the GM rolled in private, but not the result", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.getByLabel("Default roll mode").selectOption({ label: "Private GM Roll" });
  await gm.macro(`sandbox.faces([6, 3]); await new Roll("2d10 - 1").toMessage()`);
  await expect(gm.locator(".dice-total")).toHaveText("8");
  await expect((await table.seat("player")).locator(".dice-total")).toHaveText("?");
});

test("a tour stops at a step that points at nothing @alike", async ({ table }) => {
  table.expectError(/#nowhere/);
  const gm = await table.seat("gm");
  await gm.macro(`${SCENE}
    const steps = [{ title: "One", content: "", selector: "#sidebar" }, { title: "Two", content: "", selector: "#nowhere" }];
    game.tours.register("fixture", "walk", new foundry.nue.Tour({ title: "Walk", steps }));
    await game.tours.get("fixture.walk").start();`);
  await gm.getByRole("button", { name: "Next step" }).click();
  await expect(gm.locator(".tour")).toHaveCount(0);
});

test("a keybinding answers to its key with its modifiers @alike", async ({ table }) => {
  const gm = await table.seat("gm");
  for (const key of ["KeyH", "Shift+KeyH"]) await table.page.keyboard.press(key);
  await expect(gm.locator(".notification")).toHaveText(["Howl"]);
});

test("the pseudo-language is longer and keeps its placeholders @alike", async ({ table }) => {
  await table.language("pseudo");
  const gm = await table.seat("gm");
  expect(await gm.macro(`return game.i18n.format("FIXTURE.Greeting", { name: "Ada" })`)).toBe("⟦Hello, Ada···⟧");
});
