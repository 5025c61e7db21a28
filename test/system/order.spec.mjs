import { CALATIN, GAROU, stage } from "../support/characters.mjs";
import { expect, OK, test } from "./table.mjs";

test.use({ drawn: false });

test("calls that a macro does not await still run in the order written @alike", async ({ gm }) => {
  await stage(gm, [GAROU, CALATIN]);
  const [verdicts, after, shape] = await gm.macro(`
    const [mara, calatin] = [named("Mara"), named("Calatin")];
    sandbox.faces([9, 9]);
    const verdicts = await Promise.all([
      api.shift(mara, "crinos", { route: "rage" }),
      api.harm(mara, { amount: 4, severity: "lethal", soak: 3 }),
      api.shift(calatin, "stag"),
      api.shift(calatin, "own"),
    ]);
    return [verdicts, await read(mara, "health.lethal", "health.aggravated"), await read(calatin, "form")];`);
  expect(verdicts).toMatchObject([OK, OK, OK, OK]);
  expect([after, shape]).toEqual([[1, 3], ["own"]]);
});

test("setting Frenzy by an update forces Crinos, and clearing it leaves the form on @alike", async ({ gm }) => {
  await stage(gm, [GAROU]);
  const set = (frenzy) =>
    gm.macro(`await named("Mara").update({ "system.frenzy": ${frenzy} }); return read("Mara", "form", "statuses")`);
  expect(await set(true)).toEqual(["crinos", "frenzy"]);
  expect(await set(false)).toEqual(["crinos", ""]);
});

test("an update and a hit that are made together both stand, whichever comes first @alike", async ({ gm }) => {
  await stage(gm, [GAROU]);
  const seen = await gm.macro(`
    const mara = named("Mara");
    const rage = (value) => mara.update({ "system.rage.value": value });
    const hit = () => api.harm(mara, { amount: 1, severity: "superficial" });
    await Promise.all([rage(8), hit()]);
    const first = await read(mara, "rage.value", "health.superficial");
    await Promise.all([hit(), rage(6)]);
    return [first, await read(mara, "rage.value", "health.superficial")];`);
  expect(seen).toEqual([
    [8, 1],
    [6, 2],
  ]);
});

test("a Garou who is created frenzied in Homid is calm, and free to shift @alike", async ({ gm }) => {
  await stage(gm, [{ ...GAROU, system: { ...GAROU.system, frenzy: true } }]);
  expect(await gm.macro(`return read("Mara", "form", "frenzy")`)).toEqual(["homid", false]);
});

test("undoing a knockout whose status someone has just removed draws no warning @alike", async ({ table, gm }) => {
  await stage(gm, [GAROU]);
  await table.connect("gm2");
  await gm.macro(
    `await force("Mara", "crinos"); await named("Mara").toggleStatusEffect("unconscious", { active: true })`,
  );
  const verdict = await table.page.evaluate(() => {
    const { host } = globalThis;
    const mara = (seat) => host.client(seat).game.actors.getName("Mara");
    const hold = () => mara("gm2").toggleStatusEffect("unconscious", { active: false });
    host.faults([{ seat: "gm", documentName: "Actor", times: 1, hold }]);
    return host.client("gm").game.system.api.undo(mara("gm"));
  });
  expect(verdict).toEqual(OK);
  expect(await gm.macro(`return read("Mara", "form", "statuses")`)).toEqual(["crinos", ""]);
  await expect(gm.locator("#notifications li")).toHaveCount(0);
});

test("a hit from a computer whose clock is an hour behind has not expired @alike", async ({ gm }) => {
  await stage(gm, [GAROU]);
  const verdict = await gm.macro(`
    const hit = (amount) => api.dealHit(canvas.scene.tokens.contents, { amount });
    // An actor remembers twenty hits, and takes any older card for expired.
    for (let count = 0; count < 21; count++) await hit(0).then(() => api.takeHit(named("Mara")));
    Hooks.once("preCreateChatMessage", (card) => void card.updateSource({ timestamp: Date.now() - 3_600_000 }));
    await hit(1);
    return [named("Mara").system.claims.cutoff > 0, await api.takeHit(named("Mara"))];`);
  expect(verdict).toEqual([true, { ok: true, refused: null }]);
});
