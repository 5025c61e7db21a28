// A new round's order, when the user who begins it may not write every combatant.
import { GAROU, stage } from "../support/characters.mjs";
import { expect, join, test } from "./table.mjs";

test.use({ drawn: false });

const ORDER = `return [game.combat.round, game.combat.combatant.name, ...game.combat.turns.map(({ name, initiative }) => name + " " + initiative)]`;
const SOAK = `return game.combat.turns.map(({ actor }) => actor.system.soakTokens.value)`;

/** Three Garou with no Soak Tokens, on the last turn of round 1. Crinos has added 1 to Initiative, and Hispo 5. */
async function lastTurn(gm, rivalOwner) {
  const cast = [
    { ...GAROU, name: "Ash", owner: "player" },
    { ...GAROU, name: "Rival", owner: rivalOwner },
    { ...GAROU, owner: "player" },
  ];
  await stage(gm, cast, { fight: true });
  await gm.macro(`
    for (const [at, combatant] of [...game.combat.turns].entries()) await combatant.update({ initiative: 10 - 2 * at });
    await tracker("nextTurn", "nextTurn");
    for (const [name, form] of [["Ash", "crinos"], ["Rival", "hispo"], ["Mara", "crinos"]]) {
      await force(name, form);
      await named(name).update({ "system.soakTokens.value": 0 });
    }`);
}

const combatantsWritten = async (table, gm) => {
  const names = await gm.macro(`return Object.fromEntries(game.combat.combatants.map(({ id, name }) => [id, name]))`);
  const writes = (await table.writes()).filter(({ documentName }) => documentName === "Combat");
  return writes.map(({ seat, entries }) => [seat, ...entries[0].combatants.map(({ _id }) => names[_id])]);
};

for (const [who, seat] of [
  ["the GM", "gm"],
  ["another player, with no GM online", "player2"],
]) {
  test(`a player ends the round, and a rival's new Initiative is written by ${who} @alike`, async ({ table, gm }) => {
    await lastTurn(gm, seat === "gm" ? undefined : seat);
    const player = await join(table, "player");
    await table.connect(seat);
    if (seat !== "gm") await gm.disconnect();
    await table.writes({ clear: true });
    await player.macro(`await tracker("nextTurn")`);
    expect(await player.macro(ORDER)).toEqual([2, "Rival", "Rival 13", "Ash 11", "Mara 7"]);
    expect(await combatantsWritten(table, player)).toEqual([
      ["player", "Ash", "Mara"],
      [seat, "Rival"],
    ]);
    const [rival, ...others] = await player.macro(SOAK);
    expect(rival, "the rival's turn has started").toBeGreaterThan(0);
    expect(others, "Ash was first for a moment, but her turn has not").toEqual([0, 0]);
  });
}

test("with nobody online to write a foe's Initiative, the round goes on and it counts from a later one @alike", async ({
  table,
  gm,
}) => {
  await lastTurn(gm);
  const player = await join(table, "player");
  await gm.disconnect();
  await player.macro(`await tracker("nextTurn")`);
  expect(await player.macro(ORDER)).toEqual([2, "Ash", "Ash 11", "Rival 8", "Mara 7"]);
  expect(await player.macro(SOAK)).toEqual([3, 0, 0]);
  await gm.connect();
  await player.macro(`await tracker("nextTurn", "nextTurn", "nextTurn")`);
  expect(await player.macro(ORDER)).toEqual([3, "Rival", "Rival 13", "Ash 11", "Mara 7"]);
});

test("if the GM's part of the new order is refused, the round starts in the order that stands @alike", async ({
  table,
  gm,
}) => {
  await lastTurn(gm);
  const player = await join(table, "player");
  await table.faults([{ seat: "gm", documentName: "Combat", reject: true }]);
  await player.macro(`await tracker("nextTurn")`);
  expect(await player.macro(ORDER)).toEqual([2, "Ash", "Ash 11", "Rival 8", "Mara 7"]);
  expect(await player.macro(SOAK)).toEqual([3, 0, 0]);
});
