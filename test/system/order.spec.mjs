import { CALATIN, GAROU, stage } from "../support/characters.mjs";
import { expect, OK, test } from "./table.mjs";

test("calls that a macro does not await still run in the order written", async ({ gm }) => {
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

test("setting Frenzy by an update forces Crinos, and clearing it leaves the form on", async ({ gm }) => {
  await stage(gm, [GAROU]);
  const set = (frenzy) =>
    gm.macro(`await named("Mara").update({ "system.frenzy": ${frenzy} }); return read("Mara", "form", "statuses")`);
  expect(await set(true)).toEqual(["crinos", "frenzy"]);
  expect(await set(false)).toEqual(["crinos", ""]);
});
