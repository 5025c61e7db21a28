// Opening an actor's sheet, and reading what it has stored.
import { gather } from "./characters.mjs";

/** Opens the sheet of the actor behind a token of the active scene, and gives its locator with some short cuts. */
export async function openSheet(seat, at = 0) {
  const [id, uuid] = await seat.evaluate(async (index) => {
    const { actor } = game.scenes.active.tokens.contents[index];
    return [(await actor.sheet.render({ force: true })).id, actor.uuid];
  }, at);
  const root = seat.locator(`[id="${id}"]`);
  const run = (body) => seat.macro(`const own = fromUuidSync("${uuid}"); ${body}`);
  const button = (name) => root.getByRole("button", { name, exact: typeof name === "string" });
  const field = (label) => root.getByLabel(label, { exact: true });
  return {
    root,
    run,
    button,
    field,
    async press(name, options) {
      await button(name).click(options);
      await seat.table.idle();
    },
    async type(label, text) {
      await field(label).fill(text);
      await field(label).press("Enter");
      await seat.table.idle();
    },
    async stored(path = "") {
      await seat.table.idle();
      return run(`return foundry.utils.getProperty(own._source, "system${path && "."}${path}")`);
    },
    figure: (label) => root.locator(".ms-figure", { has: seat.getByText(label, { exact: true }) }).locator("b"),
    row: (name) => root.getByRole("listitem").filter({ hasText: name }),
  };
}

/** Stages one actor, and opens its sheet as the GM. */
export async function sheetFor(table, actor, options) {
  const gm = await gather(table, [actor], options);
  return { gm, sheet: await openSheet(gm) };
}

export async function agree(seat) {
  await seat.getByRole("button", { name: "Yes" }).click();
  await seat.table.idle();
}

export const SHIFT = { modifiers: ["Shift"] };
export const force = (form) => `await game.system.api.shift(own, "${form}", { route: "force" })`;
