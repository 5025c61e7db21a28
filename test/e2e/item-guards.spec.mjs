import { CALATIN, GAROU, stage, URATHA } from "../support/characters.mjs";
import { takeNotices } from "../support/play.mjs";
import { expect, test } from "./fixtures.mjs";

test.use({ drawn: false });

const LADDER = ["homid", "glabro", "crinos", "hispo", "lupus"];
const PRELUDE = `
  const [mara, ilse, calatin] = ["Mara", "Ilse", "Calatin"].map((name) => game.actors.getName(name));
  const ids = (actor) => actor.system.forms.map(({ identifier }) => identifier);
  const add = (actor, ...items) => actor.createEmbeddedDocuments("Item", items);
  const form = (name, system) => ({ name, type: "form", system });
  const crinos = mara?.items.getName("Crinos");`;
const run = (seat, body) => seat.macro(PRELUDE + body);

test("a new form gets an identifier of its own in any script, and keeps it", async ({ table }) => {
  const gm = await table.seat("gm");
  await stage(gm, [GAROU]);
  const added = await run(
    gm,
    `await add(mara, ...["Great Bear", "Великий Медведь", "大熊", "Crinos", "Great Bear", "?!"].map((name) => form(name)));
    await mara.items.getName("大熊").update({ name: "Panda" });
    await crinos.update({ name: "Changed", "system.identifier": "other" });
    return ids(mara);`,
  );
  expect(added).toEqual([...LADDER, "great-bear", "великий-медведь", "大熊", "crinos-2", "great-bear-2", "form"]);
  expect(await takeNotices(gm)).toEqual([expect.stringContaining("identifier of Crinos cannot be changed")]);

  const world = await run(
    gm,
    `const bear = (await game.packs.get("many-shapes.shapes").getDocuments()).find(({ name }) => name === "Bear");
    const imported = await Item.create(game.items.fromCompendium(bear));
    const copy = await imported.clone({ name: "Bear (Copy)" }, { save: true });
    const blank = await Item.create(["Wolf", "Own"].map((name) => ({ name, type: "shape" })));
    await copy.importFromJSON(JSON.stringify(imported.toObject()));
    const born = await Actor.create({ name: "Cub", type: "garou", items: [form("Ursus")] });
    return [imported, copy, ...blank, born.items.getName("Ursus")].map(({ system }) => system.identifier);`,
  );
  expect(world).toEqual(["bear", "bear-copy", "wolf-2", "own-2", "ursus"]);
});

test("a wrong lineage, a duplicate, a 501st form or the loss of the native form stops the whole batch", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await stage(gm, [GAROU, URATHA, CALATIN]);
  const twin = `form("Twin", { identifier: "twin" })`;
  const refusals = [
    [`add(ilse, { name: "Rope", type: "gear" }, crinos.toObject())`, "Ilse cannot have Crinos, which is a Garou form."],
    [`add(calatin, form("Dalu", { lineage: "uratha" }))`, "Calatin cannot have Dalu, which is an Uratha form."],
    [`Item.create({ name: "Eel", type: "shape" }, { parent: mara })`, "Mara cannot have Eel, which is a shape"],
    [`crinos.update({ "system.lineage": "uratha" })`, "Mara cannot have Crinos, which is an Uratha form."],
    [`add(mara, form("Fine"), { ...crinos.toObject(), name: "Rager" })`, "Rager is a form that Mara has already"],
    [`add(mara, ${twin}, ${twin})`, "Twin is a form that Mara has already"],
    [`add(mara, ...Array.from({ length: 496 }, (_, n) => form("F" + n)))`, "at most 500 forms"],
    [`mara.items.getName("Homid").delete()`, "Homid is the native form of Mara"],
    [`ilse.deleteEmbeddedDocuments("Item", [], { deleteAll: true })`, "Hishu is the native form of Ilse"],
  ];
  await table.writes({ clear: true });
  for (const [attempt, reason] of refusals) {
    await run(gm, `await ${attempt};`);
    expect(await takeNotices(gm), attempt).toEqual([expect.stringContaining(reason)]);
  }
  expect(await table.writes()).toEqual([]);
});

test("a standard form that is removed stays gone from copies, and returns to its place if dropped back", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await stage(gm, [GAROU]);
  const seen = await run(
    gm,
    `await game.system.api.shift(mara, "crinos", { route: "force" });
    const kept = game.items.fromCompendium(crinos);
    await crinos.delete();
    await sandbox.idle();
    const copies = [await mara.clone({}, { save: true }), await Actor.create(JSON.parse(JSON.stringify(mara)))];
    const worn = mara.system.form;
    await add(mara, kept);
    return { worn, copies: copies.map(ids), back: ids(mara) };`,
  );
  const four = LADDER.filter((id) => id !== "crinos");
  expect(seen).toEqual({ worn: "homid", copies: [four, four], back: LADDER });
});

test("an unlinked token's ladder is guarded and edited apart from the sidebar actor's", async ({ table }) => {
  const gm = await table.seat("gm");
  await stage(gm, [{ ...GAROU, token: { actorLink: false } }]);
  const seen = await run(
    gm,
    `const [token] = canvas.scene.tokens;
    for (const name of ["Homid", "Hispo"]) await token.actor.items.getName(name).delete();
    await add(token.actor, form("Dire"));
    return [token.actor, mara].map((actor) => [ids(actor), actor.system.customLadder]);`,
  );
  expect(seen).toEqual([
    [["homid", "glabro", "crinos", "lupus", "dire"], true],
    [LADDER, false],
  ]);
});

test("only a GM lifts an item's limits, and only those who may browse save a pattern", async ({ table }) => {
  await table.files(["uploads/wolf-1.png", "uploads/wolf-2.png", "uploads/wolf-notes.txt"]);
  const gm = await table.seat("gm");
  await stage(gm, [{ ...GAROU, owner: "player" }]);
  const art = { src: "uploads/wolf-*", files: ["uploads/wolf-1.png", "uploads/wolf-2.png"] };
  const made = await run(
    gm,
    `const pattern = { art: { src: "uploads/wolf-*" } };
    await add(mara, { name: "Klaive", type: "weapon", system: { override: true } });
    const world = await Item.create({ ...form("Dire", pattern), ownership: { default: 2 } });
    const born = await Actor.create({ name: "Cub", type: "garou", items: [form("Dire", pattern)] });
    return [world, born.items.getName("Dire")].map(({ system }) => system.art);`,
  );
  expect(made).toEqual([art, art]);

  const player = await table.seat("player");
  const after = await run(
    player,
    `const [copy] = await add(mara, mara.items.getName("Klaive").toObject());
    await copy.update({ name: "Cheat", "system.override": true });
    await crinos.update({ "system.art.src": "uploads/wolf-*" });
    const [dire] = await add(mara, game.items.getName("Dire").toObject());
    return [copy.name, copy.system.override, crinos.system.art.src, dire.system.art];`,
  );
  expect(after).toEqual(["Klaive", false, "systems/many-shapes/assets/tokens/crinos.svg", art]);
  expect(await takeNotices(player)).toEqual(
    ["keeps to each form’s limits", "Only a GM can decide", "you may not browse files"].map(expect.stringContaining),
  );
});
