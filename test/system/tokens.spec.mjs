/* global look, place */
import { GAROU, stage } from "../support/characters.mjs";
import { expect, join, OK, test, writesOf } from "./table.mjs";

test.use({ drawn: false });

const NPC = { ...GAROU, name: "Stray", prototypeToken: { actorLink: false, texture: { src: "uploads/stray.webp" } } };
const own = (name, more) => ({ texture: { src: `uploads/${name}.webp` }, ...more });

test("linked tokens on every scene, and one placed later, take the form and get back what they had", async ({
  table,
  gm,
}) => {
  await stage(gm, [{ ...GAROU, owner: "player", token: own("near", { width: 0.5, height: 0.5 }) }]);
  const ring = { enabled: true, subject: { texture: "uploads/ring.webp" } };
  await gm.evaluate(
    async ([first, second]) => {
      await place("Mara", first, await Scene.create({ name: "Ridge" }));
      await place("Mara", second);
    },
    [own("far", { width: 3, x: 300, y: 400, ring }), own("twin")],
  );
  const player = await join(table, "player");
  const sources = `return game.scenes.map(({ tokens }) => tokens.map((token) => token.toObject()))`;
  const before = await gm.macro(sources);

  expect(
    await writesOf(table, () => player.macro(`await api.shift(named("Mara"), "crinos", { route: "rage" })`)),
  ).toEqual(["player create ChatMessage", "player update Actor", "player update Token", "player update Token"]);
  const [, [far]] = await gm.macro(sources);
  expect([far.x, far.y, far.ring.subject.texture]).toEqual([300, 400, expect.stringMatching(/crinos\.svg$/)]);
  await gm.evaluate((data) => place("Mara", data).then(look), own("late"));
  expect(await player.macro(`return looks()`)).toEqual(Array(4).fill("crinos.svg 2x2"));

  // Hispo has art of its own but no footprint.
  await player.macro(`await api.shift(named("Mara"), "hispo", { route: "rage" })`);
  expect(await gm.macro(`return looks()`)).toEqual(["0.5x0.5", "1x1", "1x1", "3x1"].map((size) => `hispo.svg ${size}`));
  await player.macro(`await api.shift(named("Mara"), "homid")`);
  const [[near, twin], ridge] = await gm.macro(sources);
  expect([[near, twin], ridge]).toEqual(before);
  expect((await gm.macro(`return looks()`))[2]).toBe("late.webp 1x1");
});

test("a portrait and a wildcard prototype are never touched, and a form's wildcard art is one real file", async ({
  table,
  gm,
}) => {
  await table.files(["uploads/face-1.webp", "uploads/face-2.webp", "uploads/fur-1.webp", "uploads/fur-2.webp"]);
  const prototypeToken = { randomImg: true, texture: { src: "uploads/face-*.webp" } };
  await stage(gm, [{ ...GAROU, img: "uploads/portrait.webp", prototypeToken, owner: "player" }]);
  const player = await join(table, "player");
  const untouched = `const { img, prototypeToken } = named("Mara").toObject(); return [img, prototypeToken, looks()]`;
  const before = await gm.macro(untouched);
  await gm.macro(`await force("Mara", "lupus")`);
  expect(await gm.macro(untouched)).toEqual([before[0], before[1], ["lupus.svg 1x1"]]);
  await gm.macro(`await force("Mara", "homid")`);
  expect(await gm.macro(untouched)).toEqual(before);

  await gm.macro(`
    await named("Mara").items.getName("Glabro").update({ "system.art.src": "uploads/none-*.webp" });
    await named("Mara").items.getName("Hispo").update({ "system.art.src": "uploads/fur-*.webp" });`);
  await player.macro(`await api.shift(named("Mara"), "glabro", { route: "rage" })`);
  expect(await gm.macro(`return looks()`)).toEqual(before[2]);
  await player.macro(`await api.shift(named("Mara"), "hispo", { route: "rage" })`);
  const seen = await gm.macro(`for (let more = 0; more < 8; more++) await place("Mara"); return looks()`);
  expect(seen).toEqual(Array(9).fill(expect.stringMatching(/^fur-[12]\.webp/)));
  await player.macro(`await api.harm(named("Mara"), { amount: 1 })`);
  expect(await player.macro(`return looks()`), "the next action picks no other picture").toEqual(seen);
});

test("each unlinked copy shifts alone, and follows the sidebar actor until it has a life of its own", async ({
  table,
  gm,
}) => {
  await stage(gm, [NPC]);
  await gm.macro(`
    await place("Stray"); await place("Stray");
    globalThis.copies = game.scenes.active.tokens.map(({ actor }) => actor);
    globalThis.all = () => [named("Stray").system.form, ...copies.map(({ system, token }) => system.form + " " + look(token))];`);
  const HOMID = "homid stray.webp 1x1";
  const CRINOS = "crinos crinos.svg 2x2";
  const watchers = [await join(table, "player"), await join(table, "player2")];
  const writes = await writesOf(table, async () => {
    await gm.macro(
      `await force(copies[0], "crinos"); await copies[0].sheet?.render({ force: true }); await copies[0].sheet?.close()`,
    );
    await gm.macro(`await Scene.create({ name: "Ridge", active: true })`);
    for (const seat of [gm, ...watchers]) await seat.macro(`await game.scenes.getName("Clearing").view()`);
  });
  expect(writes, "watching and changing scene write nothing").toEqual([
    "gm create ChatMessage",
    "gm create Scene",
    "gm update Actor",
    "gm update Token",
  ]);
  expect(await gm.macro(`return all()`)).toEqual(["homid", CRINOS, HOMID, HOMID]);
  expect(await gm.macro(`await force(copies[0], "homid"); return all()`)).toEqual(["homid", HOMID, HOMID, HOMID]);

  // The second has only had its Rage edited. Following the sidebar actor would leave it in Crinos with none.
  await gm.macro(`await copies[1].update({ "system.rage.value": 0 }); await api.frenzy(named("Stray"))`);
  expect(await gm.macro(`return all()`)).toEqual(["crinos", HOMID, HOMID, CRINOS]);
  expect(await watchers[0].macro(`return canvas.scene.tokens.map(({ actor }) => [...actor.statuses])`)).toEqual([
    [],
    [],
    ["frenzy"],
  ]);
  expect(await gm.macro(`return api.undo(copies[2])`)).toMatchObject({ refused: "There is nothing to undo." });
  expect(await gm.macro(`return [await api.undo(named("Stray")), all()]`)).toEqual([
    OK,
    ["homid", HOMID, HOMID, HOMID],
  ]);
});

test("tokens follow an edit of the worn form and the settings, and the next action mends a lost write", async ({
  table,
  gm,
}) => {
  await stage(gm, [{ ...GAROU, token: own("mara") }]);
  const after = async (play) => (await gm.macro(`${play}; await sandbox.idle(); return looks()`))[0];
  expect(await after(`await setting("tokenArt", false); await force("Mara", "crinos")`)).toBe("mara.webp 2x2");
  expect(
    await after(`
      await force("Mara", "homid");
      await setting("tokenArt", true); await setting("tokenFootprint", false); await force("Mara", "crinos")`),
  ).toBe("crinos.svg 1x1");
  expect(
    await after(`
      await setting("tokenFootprint", true);
      await named("Mara").items.getName("Crinos").update({ system: { footprint: 3, art: { src: "uploads/war.webp" } } })`),
  ).toBe("war.webp 3x3");

  await table.faults([{ documentName: "Token", reject: true, times: 1 }]);
  expect(await gm.macro(`return [(await force("Mara", "homid")).ok, ...looks()]`)).toEqual([true, "war.webp 3x3"]);
  await expect(gm.getByText("The change to Mara was saved")).toHaveCount(1);
  expect(await after(`await api.harm(named("Mara"), { amount: 1 })`)).toBe("mara.webp 1x1");
});

test("a werewolf changes size beside a wall, and a ringed token takes a form whose art is a film", async ({
  table,
  gm,
}) => {
  // The sandbox has no films to serve.
  table.expectError(/404.*fur\.webm/);
  const ring = { enabled: true, subject: { texture: "uploads/ring.webp" } };
  await stage(gm, [{ ...GAROU, token: own("near", { ring }) }]);
  await gm.macro(`
    await canvas.scene.update({ walls: [{ c: [0, 0, 0, 1000] }] });
    await named("Mara").items.getName("Crinos").update({ "system.art.src": "uploads/fur.webm" });
    await force("Mara", "crinos");`);
  const shown = `return [...looks(), canvas.scene.tokens.contents[0].ring.subject.texture]`;
  expect(await gm.macro(shown)).toEqual(["fur.webm 2x2", null]);
  await gm.macro(`await force("Mara", "homid")`);
  expect(await gm.macro(shown)).toEqual(["near.webp 1x1", "uploads/ring.webp"]);
});
