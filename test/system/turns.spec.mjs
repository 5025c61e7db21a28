import { GAROU, stage, URATHA } from "../support/characters.mjs";
import { expect, join, OK, refused, test, writesOf } from "./table.mjs";

test.use({ drawn: false });

const HUNTER = { name: "Hunter", type: "extra" };
const TOKENS = `return (await read("Mara", "soakTokens.value"))[0]`;
const spend = (soak) => `await api.harm(named("Mara"), { amount: ${soak}, severity: "aggravated", soak: ${soak} });`;

test("Soak Tokens refill once a turn, whoever is online and however the tracker moves @alike", async ({
  table,
  gm,
}) => {
  await stage(gm, [HUNTER, { ...GAROU, owner: "player" }, { ...HUNTER, name: "Second" }], { fight: true });
  const [gm2, player] = [await join(table, "gm2"), await join(table, "player")];
  await gm.macro(`await force("Mara", "crinos"); ${spend(3)}`);
  const writes = await writesOf(table, () => gm2.macro(`await tracker("nextTurn")`));
  expect(writes.map((write) => write.replace("gm2", "gm")).sort()).toEqual([
    "gm create ChatMessage",
    "gm update Actor",
    "gm update Combat",
  ]);
  expect(await player.macro(TOKENS)).toBe(3);

  expect(await player.macro(`return [await api.undo(named("Mara")), await read("Mara", "soakTokens.value")]`)).toEqual([
    OK,
    [0],
  ]);
  await gm.macro(`await game.combat.turns[2].update({ initiative: 2000 })`);
  expect(await gm.macro(TOKENS), "a new order does not repeat an undone turn").toBe(0);
  expect(await gm.macro(`await tracker("previousTurn", "nextTurn"); ${TOKENS}`)).toBe(3);

  await player.macro(spend(2));
  await gm.macro(`
    await tracker("previousTurn", "nextTurn");
    await game.combat.combatant.update({ initiative: 960 });
    await game.combat.createEmbeddedDocuments("Combatant", [{ name: "Latecomer", initiative: 1500 }]);
    await tracker("previousRound", "startCombat", "nextTurn", "nextTurn", "nextTurn");`);
  expect(await gm.macro(TOKENS)).toBe(1);

  await gm.macro(`await tracker("nextRound", "nextTurn", "nextTurn"); await game.combat.combatant.delete()`);
  expect(await gm.macro(TOKENS), "the turn passes on when its holder leaves the fight").toBe(3);

  await gm.macro(`await api.heal(named("Mara"), { amount: 9 }); ${spend(1)} await tracker("nextRound", "nextTurn")`);
  await gm.disconnect();
  await gm2.disconnect();
  expect(await player.macro(`await tracker("nextTurn"); ${TOKENS}`), "with no GM").toBe(3);
});

test("a quiet turn posts nothing, a lost turn start says so, and a GM can switch turn starts off @alike", async ({
  table,
  gm,
}) => {
  await stage(gm, [HUNTER, GAROU, URATHA], { fight: true });
  expect(await gm.macro(`await tracker("nextTurn", "nextTurn", "nextTurn"); return cards()`)).toEqual([]);
  await gm.macro(`await force("Mara", "crinos"); await tracker("nextTurn")`);
  expect(await gm.macro(`return api.undo(named("Mara"))`), "the shift is still the latest action").toEqual(OK);

  await gm.macro(`await force("Mara", "crinos"); ${spend(2)} await setting("turnStart", false)`);
  expect(await writesOf(table, () => gm.macro(`await tracker("nextRound", "nextTurn")`))).toEqual(
    Array(2).fill("gm update Combat"),
  );

  table.expectError(/rejected this write on purpose/);
  await table.faults([{ documentName: "Actor", reject: true }]);
  expect(await gm.macro(`await setting("turnStart", true); await tracker("previousTurn", "nextTurn"); ${TOKENS}`)).toBe(
    1,
  );
  await expect(gm.getByText("could not be saved for Mara").first()).toBeAttached();
  await table.faults([]);
  expect(await gm.macro(`await tracker("previousTurn", "nextTurn"); ${TOKENS}`)).toBe(3);
});

test("a form's Initiative counts from the next round, and nobody gains or loses a turn @alike", async ({
  table,
  gm,
}) => {
  const stray = { ...GAROU, name: "Stray", owner: "player", prototypeToken: { actorLink: false } };
  await stage(gm, [stray, { ...HUNTER, owner: "player" }, URATHA], { fight: true });
  await table.faces([2, 4, 3]);
  const ORDER = `return game.combat.turns.map(({ name, initiative }) => name + " " + initiative)`;
  const IDS = `return game.combat.combatants.map(({ id, token }) => [id, token.id])`;
  const ids = await gm.macro(IDS);
  await gm.macro(`
    await tracker("previousRound");
    await game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id));
    globalThis.taken = [];
    Hooks.on("combatTurnChange", (combat) => taken.push(combat.round + " " + combat.combatant.name));
    await tracker("startCombat");`);
  expect(await gm.macro(ORDER)).toEqual(["Hunter 8", "Ilse 7", "Stray 6"]);

  // Homid's Initiative is 4, Hispo's 9 and Lupus's 11.
  await gm.macro(`
    const stray = game.combat.turns[2];
    await force(stray.actor, "hispo"); await tracker("nextTurn"); await force(stray.actor, "lupus");
    await stray.update({ name: "Stray", initiative: 6 });
    await tracker("nextTurn");`);
  expect(await gm.macro(ORDER)).toEqual(["Hunter 8", "Ilse 7", "Stray 6"]);
  const player = await join(table, "player");
  expect(await writesOf(table, () => player.macro(`await tracker("nextTurn")`))).toEqual([
    "gm update Actor",
    "player update Combat",
  ]);
  expect(await gm.macro(ORDER)).toEqual(["Stray 13", "Hunter 8", "Ilse 7"]);

  await gm.macro(
    `await force(game.combat.combatant.actor, "homid"); await tracker("nextTurn", "nextTurn", "nextTurn")`,
  );
  expect(await gm.macro(`return taken.join()`)).toBe("1 Hunter,1 Ilse,1 Stray,2 Stray,2 Hunter,2 Ilse,3 Hunter");
  expect(await gm.macro(ORDER)).toEqual(["Hunter 8", "Ilse 7", "Stray 6"]);
  expect(await gm.macro(IDS)).toEqual(ids);
});

test("an Uratha's turn regenerates, frees its Essence and counts Gauru down @alike", async ({ gm }) => {
  await stage(gm, [URATHA, HUNTER], { fight: true });
  const essence = (form) => gm.macro(`return api.shift(named("Ilse"), "${form}", { route: "essence" })`);
  const round = () =>
    gm.macro(`await tracker("nextRound"); return [await read("Ilse", "form", "health.bashing"), cards().at(-1)]`);
  expect(await essence("gauru")).toEqual({ ...OK, action: "reflexive" });
  expect(await essence("dalu")).toEqual(refused(/limit of 1 Essence a turn/));
  await gm.macro(
    `await api.harm(named("Ilse"), { amount: 2 }); await api.harm(named("Ilse"), { amount: 1, severity: "lethal" })`,
  );

  // Hishu Stamina 2 and Primal Urge 1 make three turns.
  expect(await round()).toEqual([["gauru", 1], expect.stringMatching(/Regenerates 1 bashing.*after this one: 2/)]);
  expect(await gm.macro(`return game.messages.contents.at(-1).system.reports[0].offers[0].id`)).toBe("essenceHeal");
  expect(await gm.macro(`return (await api.preview(named("Ilse"), "dalu", { route: "essence" })).refused`)).toBeNull();
  expect(await round()).toEqual([["gauru", 0], expect.stringMatching(/after this one: 1/)]);
  expect(await round()).toEqual([["gauru", 0], expect.stringMatching(/last turn in Gauru/)]);
  expect(await round()).toEqual([["hishu", 0], expect.stringMatching(/Returns to Hishu/)]);
  expect(await gm.macro(`await force("Ilse", "gauru"); return cards().at(-1)`)).toMatch(/once already in this scene/);

  // A turn that Next Round passes over has gone by all the same.
  await gm.macro(`
    await api.harm(named("Ilse"), { amount: 3 });
    await game.combat.turns[1].update({ initiative: 2000 });
    await tracker("nextRound", "nextRound");`);
  expect(await gm.macro(`return read("Ilse", "health.bashing")`)).toEqual([2]);
  await gm.macro(`await setting("gauruLimit", false); await tracker(...Array(5).fill("nextRound"))`);
  expect(await gm.macro(`return read("Ilse", "form", "health.bashing")`)).toEqual(["gauru", 0]);
});

test("the end of a fight ends Frenzy, refills and heals, once, unless that is switched off @alike", async ({
  table,
  gm,
}) => {
  const cast = [{ ...GAROU, owner: "player" }, URATHA];
  await stage(gm, cast, { fight: true });
  await join(table, "gm2");
  const STATE = `return [await read("Mara", "form", "statuses", "soakTokens.value", "health.superficial", "health.aggravated"), await read("Ilse", "statuses")].flat()`;
  const FIGHT = `
    await api.frenzy(named("Mara")); await api.frenzy(named("Ilse"));
    await named("Mara").update({ system: { soakTokens: { value: 0 }, health: { superficial: 1, aggravated: 2 } } });
    await ChatMessage.deleteDocuments([], { deleteAll: true });`;
  // Two points of Homid Stamina clear the Superficial wound, and ease one Aggravated.
  const RESTED = ["crinos", "", 3, 1, 1, ""];
  expect(await gm.macro(`${FIGHT} await game.combat.delete(); ${STATE}`)).toEqual(RESTED);
  expect(
    await gm.macro(`return game.messages.map(({ system, whisper }) => [system.reports[0].name, whisper.length])`),
  ).toEqual([
    ["Mara", 0],
    ["Ilse", 2],
  ]);

  await gm.macro(`
    await setting("sceneEnd", false);
    for (const token of game.scenes.active.tokens) await token.toggleCombatant();
    await tracker("startCombat"); ${FIGHT} await game.combat.delete();`);
  expect(await gm.macro(STATE)).toEqual(["crinos", "frenzy", 0, 1, 2, "frenzy"]);
  const player = await join(table, "player");
  expect(await player.macro(`return api.endScene()`)).toEqual(refused(/Only a GM/));
  expect(await gm.macro(`await api.endScene(); ${STATE}`)).toEqual(RESTED);
});
