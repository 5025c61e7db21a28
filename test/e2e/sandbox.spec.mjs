// The sandbox's data layer, tried on a tiny system of its own.
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.mjs";

test.use({ system: fileURLToPath(new URL("../sandbox/fixture", import.meta.url)) });

const HERO = `const actor = await Actor.create({ name: "Ada", type: "hero", items: [{ name: "Ring", type: "charm" }] });`;
const TOKENS = `${HERO}
  const scene = await Scene.create({ name: "Glade" });
  const placed = await Promise.all(["A", "B", "C"].map((name) => actor.getTokenDocument({ name })));
  const [a, b, c] = await scene.createEmbeddedDocuments("Token", placed);`;

test("data is cast, clamped and stripped, and an invalid update stores nothing", async ({ table }) => {
  table.expectError(/system\.mood: sly is not a valid choice/);
  const gm = await table.seat("gm");
  const system = await gm.macro(`${HERO}
    await actor.update({ system: { might: "9", luck: 1, marks: ["x", "y"] } });
    await actor.update({ "system.marks": ["z"] });
    await actor.update({ system: { might: 1, mood: "sly" } });
    await actor.update({ "system.might": 5 });
    return actor.system;`);
  expect(system).toEqual({ might: 5, mood: "calm", health: { value: 7, max: 7 }, marks: ["z"], notes: "" });
  expect(await gm.macro("return sandbox.writes")).toEqual(
    ["create", "update", "update"].map((action) => ({ documentName: "Actor", action })),
  );
});

test("a player writes only what they own", async ({ table }) => {
  table.expectError(/lacks permission/);
  const gm = await table.seat("gm");
  await gm.macro(`${HERO} await Actor.create({ name: "Mine", type: "hero", ownership: { [game.users.getName("Player").id]: 3 } });
    await ChatMessage.create({ content: "Hello" }); await Combat.create({});`);
  const player = await table.seat("player");
  const outcomes = await player.macro(`return (await Promise.allSettled([
    game.actors.getName("Mine").toggleStatusEffect("prone"),
    game.actors.getName("Ada").update({ name: "Bea" }),
    game.actors.getName("Ada").items.contents[0].delete(),
    game.messages.contents[0].update({ content: "Bye" }),
    game.combat.setFlag("world", "x", 1),
    game.time.advance(1),
    foundry.applications.apps.FilePicker.implementation.browse("data", "uploads"),
  ])).map(({ status }) => status)`);
  expect(outcomes).toEqual(["fulfilled", ...Array(6).fill("rejected")]);
});

test("pre hooks run on the asker, and the result and its options reach every client later", async ({ table }) => {
  const [player, gm] = [await table.seat("player"), await table.seat("gm")];
  const listen = `globalThis.heard = [];
    Hooks.on("preUpdateActor", (actor, changes, options) => { heard.push("pre"); options.note = "kept"; });
    Hooks.on("updateActor", (actor, changes, { note }) => heard.push([changes.system, note]));`;
  await player.macro(listen);
  const early = await gm.macro(
    `${listen} ${HERO} actor.update({ system: { might: 3, mood: "calm" } }); return actor.system.might`,
  );
  expect(early).toBe(2);
  expect(await gm.macro("return heard")).toEqual(["pre", [{ might: 3 }, "kept"]]);
  expect(await player.macro("return heard")).toEqual([[{ might: 3 }, "kept"]]);
});

test("an unlinked token follows its actor except where it differs, also after a reload", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.macro(`${TOKENS}
    await a.actor.update({ "system.might": 4 });
    await a.actor.items.contents[0].update({ name: "Torc" });
    await b.actor.items.contents[0].delete();
    await actor.update({ "system.might": 1 });
    await actor.items.contents[0].update({ name: "Band" });`);
  const read = `return canvas.scene.tokens.map(({ actor }) => [actor.system.might, ...actor.items.map(({ name }) => name)])`;
  expect(await gm.macro(read)).toEqual([[4, "Torc"], [1], [1, "Band"]]);
  await gm.reload();
  expect(await gm.macro(read)).toEqual([[4, "Torc"], [1], [1, "Band"]]);
});

test("an effect passes a field's maximum on core 13 only", async ({ table, core }) => {
  const gm = await table.seat("gm");
  const might = await gm.macro(`${HERO}
    await actor.items.contents[0].createEmbeddedDocuments("ActiveEffect", [{ name: "Up", changes: [{ key: "system.might", mode: 2, value: "6" }] }]);
    return [actor.system.might, actor._source.system.might]`);
  expect(might).toEqual([core === 13 ? 8 : 5, 2]);
});

test("turns start on one GM, skipped ones too, and again after a rewind", async ({ table }) => {
  const [second, gm] = [await table.seat("gm2"), await table.seat("gm")];
  const holder = await gm.macro(`${TOKENS}
    for (const token of [a, b, c]) await token.toggleCombatant();
    sandbox.faces([9, 5, 1]);
    for (const step of ["rollAll", "startCombat", "nextRound", "nextTurn", "previousTurn", "nextTurn"]) await game.combat[step]();
    await game.combat.setInitiative(c.combatant.id, 20);
    return game.combat.combatant.name`);
  expect(holder).toBe("B");
  expect(await gm.macro("return turnsStarted")).toEqual(["1 A", "1 B skipped", "1 C skipped", "2 A", "2 B", "2 B"]);
  expect(await second.macro("return turnsStarted")).toEqual([]);
});

test("what the sandbox lacks, or a core has dropped, is refused", async ({ table, core }) => {
  table.expectError(/Sandbox:/);
  const gm = await table.seat("gm");
  await gm.macro(HERO);
  const refused = {
    "game.socket": /game\.socket/,
    "game.actors.contents[0].data": /Actor\.data/,
    renderTemplate: /deprecated/,
    "game.i18n.localize('FIXTURE.Luck')": /FIXTURE\.Luck is missing/,
    "game.i18n.format('FIXTURE.Greeting', {})": /\{name\}/,
    "new Roll('5d10cs>=6')": /formula/,
    [`game.settings.get("core", "${core === 13 ? "messageMode" : "rollMode"}")`]: /not a registered/,
    ...(core === 14 && {
      "game.actors.contents[0].update({ 'flags.-=x': null }).then((done) => done.id)": /undefined/,
    }),
  };
  for (const [code, message] of Object.entries(refused))
    await expect(gm.macro(`await ${code}`)).rejects.toThrow(message);
  expect(await gm.macro(`return [game.dice3d ?? null, game.i18n.localize("Plain words.")]`)).toEqual([
    null,
    "Plain words.",
  ]);
});

test("a rejected write changes nothing, and a delayed one is overtaken", async ({ table }) => {
  const [second, gm] = [await table.seat("gm2"), await table.seat("gm")];
  await gm.macro(HERO);
  await table.faults([
    { seat: "gm2", reject: true, times: 1 },
    { seat: "gm", delay: 20 },
  ]);
  await expect(second.macro(`await game.actors.contents[0].update({ name: "Lost" })`)).rejects.toThrow(/on purpose/);
  await table.page.evaluate(() =>
    ["gm", "gm2"].forEach((name) => globalThis.host.client(name).game.actors.contents[0].update({ name })),
  );
  await table.idle();
  expect(await second.macro("return game.actors.contents[0].name")).toBe("gm");
});

test("importing JSON replaces an actor's data and items, on a token's actor too", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.macro(`${TOKENS}
    await actor.importFromJSON(JSON.stringify({ name: "Bea", type: "hero", system: { might: 4 }, items: [{ name: "Torc", type: "charm" }] }));
    await a.actor.importFromJSON(JSON.stringify({ name: "Cy", type: "hero", items: [{ name: "Pin", type: "charm" }] }));`);
  const read = `return canvas.scene.tokens.map(({ actor }) => [actor.name, actor.system.might, ...actor.items.map(({ name }) => name)].join())`;
  expect(await gm.macro(read)).toEqual(["Cy,2,Pin", "Bea,4,Torc", "Bea,4,Torc"]);
});

test("an imported world keeps an invalid actor aside until it is repaired", async ({ table }) => {
  table.expectError(/Failed to initialize Actor/);
  const gm = await table.seat("gm");
  await gm.macro(HERO);
  await table.importWorld((await table.exportWorld()).replace('"calm"', '"sly"'));
  expect(await gm.macro("return [game.actors.size, game.actors.invalidDocumentIds.size]")).toEqual([0, 1]);
  await gm.macro(
    `await game.actors.getInvalid([...game.actors.invalidDocumentIds][0]).update({ "system.mood": "wild" })`,
  );
  await gm.reload();
  expect(await gm.macro("return game.actors.contents[0].system.mood")).toBe("wild");
});
