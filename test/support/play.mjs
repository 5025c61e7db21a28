// The gestures and readings that tests of the form buttons and the dialog share.
import { gather } from "./characters.mjs";

/** Stages a cast that the first player owns, and shows that player's seat. */
export async function seatWith(table, cast, options) {
  const gm = await gather(
    table,
    cast.map((entry) => ({ owner: "player", ...entry })),
    options,
  );
  return { gm, player: await table.seat("player") };
}

export const openHud = (seat, name) => seat.token(name).click({ button: "right" });
export const formButton = (seat, form) => seat.locator(`#token-hud [data-form="${form}"]`);
export const dialog = (seat) => seat.locator(".ms-dialog");
export const odds = (seat) => dialog(seat).locator(".ms-odds b");
export const lines = (seat) => dialog(seat).locator(".ms-lines .ms-row");
export const notices = (seat) => seat.locator("#notifications li");

/** The notifications since the last call. */
export async function takeNotices(seat) {
  const texts = await notices(seat).allTextContents();
  await seat.evaluate(() => ui.notifications.clear());
  return texts;
}

/** Clicks the dialog's main button with these faces on the dice, and waits for all that follows. */
export async function confirmWith(seat, faces = []) {
  await seat.table.faces(faces);
  await dialog(seat).locator("[type=submit]").click();
  await seat.table.idle();
}

/** A value under an actor's `system`. */
export function read(seat, name, path) {
  return seat.evaluate(([who, at]) => foundry.utils.getProperty(game.actors.getName(who).system, at), [name, path]);
}

export function edit(seat, name, system) {
  return seat.evaluate(
    async ([who, data]) => void (await game.actors.getName(who).update({ system: data })),
    [name, system],
  );
}

/** Calls a function of `game.system.api` or `game.system.ui` on an actor. */
export function call(seat, path, name, ...rest) {
  return seat.evaluate(
    ([at, who, args]) => foundry.utils.getProperty(game.system, at)(game.actors.getName(who), ...args),
    [path, name, rest],
  );
}

/** Each card's data, with the number of dice that were thrown for it. */
export async function cards(seat) {
  await seat.table.idle();
  return seat.macro(`return game.messages.filter(({ type }) => type === "card").map(({ system, rolls }) =>
    ({ ...system.toObject(), dice: rolls.flatMap(({ dice }) => dice.flatMap(({ results }) => results)).length }))`);
}
