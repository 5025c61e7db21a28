// A new token's sight, rotation and disposition, and the light that it sees by.
import { GAROU, PLAYERS, stage, URATHA } from "../support/characters.mjs";
import { expectAccessible, expectTranslated, expectUnclipped } from "../support/looks.mjs";
import { openSheet } from "../support/sheets.mjs";
import { expect, join, test } from "./table.mjs";

const [SECRET, HOSTILE, FRIENDLY] = [-2, -1, 1];
const HUNTER = { name: "Hunter", type: "extra" };
/** What Foundry gives a token when a system gives it nothing. */
const BARE = { sight: { enabled: false }, lockRotation: false, disposition: HOSTILE };

/** Sight, lock and disposition: of an actor's prototype token, then of each placed token. */
const settings = (seat, name) =>
  seat.macro(`const actor = named("${name}");
    return [actor.prototypeToken, ...actor.getDependentTokens()].map((token) =>
      [token.sight.enabled, token.lockRotation, token.disposition])`);
const give = (gm, name, seat = "player") =>
  gm.macro(`await named("${name}").update({ "ownership.${PLAYERS[seat]}": 3 })`);
const notice = (seat) => seat.locator(".ms-token-notice");

test("a shifter sees, no token turns, a player's is friendly, and the creator's own choices stand", async ({ gm }) => {
  await stage(gm, [
    { ...GAROU, owner: "player" },
    URATHA,
    HUNTER,
    { ...HUNTER, name: "Hound", owner: "player" },
    { name: "Spy", type: "calatin", owner: "player", prototypeToken: BARE },
  ]);
  const expected = {
    Mara: [true, true, FRIENDLY],
    Ilse: [true, true, HOSTILE],
    Hunter: [false, true, HOSTILE],
    Hound: [true, true, FRIENDLY],
    Spy: [false, false, HOSTILE],
  };
  for (const [name, each] of Object.entries(expected)) expect(await settings(gm, name), name).toEqual([each, each]);
});

test("a player who is given a placed token sees through it at once, and it turns friendly", async ({ table, gm }) => {
  await stage(gm, [GAROU, HUNTER, { ...URATHA, prototypeToken: { disposition: SECRET, lockRotation: false } }]);
  const player = await table.seat("player");
  await expect(player.token("Hunter")).toBeHidden();
  await give(gm, "Mara");
  await expect(player.token("Hunter")).toBeVisible();
  await give(gm, "Hunter");
  await give(gm, "Ilse");
  for (const name of ["Mara", "Hunter"])
    expect(await settings(gm, name)).toEqual(Array(2).fill([true, true, FRIENDLY]));
  expect(await settings(gm, "Ilse")).toEqual(Array(2).fill([true, false, SECRET]));

  await gm.macro(`await named("Mara").update({ "prototypeToken.disposition": ${HOSTILE} })`);
  await give(gm, "Mara", "player2");
  expect((await settings(gm, "Mara"))[0], "a traitor stays one").toEqual([true, true, HOSTILE]);
  await openSheet(gm);
  await expect(notice(gm)).toHaveCount(0);
});

test("a new scene is lit, unless its creator says otherwise", async ({ gm }) => {
  const lit = await gm.macro(`
    const dark = await Scene.create({ name: "Cave", environment: { globalLight: { enabled: false } } });
    const scenes = [await Scene.create({ name: "Glade" }), dark, await dark.clone({}, { save: true })];
    return scenes.map(({ environment }) => environment.globalLight.enabled)`);
  expect(lit).toEqual([true, false, false]);
});

test("an older actor's sheet says what its token lacks, and its player sets it up with no GM @alike", async ({
  table,
  gm,
}) => {
  await stage(gm, [{ ...GAROU, owner: "player", prototypeToken: BARE }, HUNTER]);
  await gm.disconnect();
  const player = await (await join(table, "player")).show();
  await expect(player.token("Hunter")).toBeHidden();
  await openSheet(player);
  await expect(notice(player).getByRole("listitem")).toHaveText([/no vision/, /turns/, /friendly/]);
  await expectAccessible(table, notice(player));
  await notice(player).getByRole("button", { name: "Set up its tokens" }).dblclick();
  await expect(notice(player)).toHaveCount(0);
  await expect(player.token("Hunter")).toBeVisible();
  expect(await settings(player, "Mara")).toEqual(Array(2).fill([true, true, FRIENDLY]));
});

test("a GM leaves one older actor as it is, and sets up all the others at once @alike", async ({ table }) => {
  await table.language("pseudo");
  const gm = await join(table, "gm");
  await stage(
    gm,
    [GAROU, URATHA, HUNTER].map((actor) => ({ ...actor, prototypeToken: BARE })),
  );
  const mara = await openSheet(gm);
  await expectTranslated(notice(gm));
  await expectUnclipped(notice(gm));
  await mara.press(/Leave it as it is/);
  await expect(notice(gm)).toHaveCount(0);
  await mara.press("Close Window");
  await (await openSheet(gm, 2)).press(/Set up all 2 actors/);
  await expect(notice(gm)).toHaveCount(0);
  expect(await settings(gm, "Mara")).toEqual(Array(2).fill([false, false, HOSTILE]));
  expect(await settings(gm, "Ilse")).toEqual(Array(2).fill([true, true, HOSTILE]));
  expect(await settings(gm, "Hunter")).toEqual(Array(2).fill([false, true, HOSTILE]));
});

test("no notice argues with the world's Prototype Token Overrides", async ({ gm }) => {
  await gm.macro(`await game.settings.set("core", "prototypeTokenOverrides", { base: { lockRotation: false } })`);
  await stage(gm, [GAROU]);
  expect((await settings(gm, "Mara"))[0]).toEqual([true, false, HOSTILE]);
  await openSheet(gm);
  await expect(notice(gm)).toHaveCount(0);
});

test("a prototype token that had its actor's name follows it, and a disguise does not @alike", async ({ gm }) => {
  await stage(gm, [GAROU, { ...URATHA, prototypeToken: { name: "Stranger" } }]);
  const names = await gm.macro(`
    await named("Mara").update({ name: "Ray" });
    await named("Ilse").update({ name: "Dace" });
    const placed = [await place("Ray"), await place("Dace")];
    await named("Ray").update({ name: "Kit", "prototypeToken.name": "Drifter" });
    return [...placed, named("Kit").prototypeToken].map(({ name }) => name)`);
  expect(names).toEqual(["Ray", "Stranger", "Drifter"]);
});

test("handing an actor over changes neither a gang's placed tokens nor what the GM has declined @alike", async ({
  gm,
}) => {
  await stage(gm, [HUNTER, GAROU]);
  await gm.macro(`await place("Hunter", {}, await Scene.create({ name: "Den", active: false }));
    await named("Mara").update({ "prototypeToken.sight.enabled": false })`);
  await give(gm, "Hunter");
  await give(gm, "Mara");
  expect(await settings(gm, "Hunter")).toEqual([[true, true, FRIENDLY], ...Array(2).fill([false, true, HOSTILE])]);
  expect((await settings(gm, "Mara"))[0]).toEqual([false, true, FRIENDLY]);
});
