import { describe, expect, test } from "vitest";
import { crinos, garou } from "./support/cast.mjs";
import { linesOf } from "./support/dice.mjs";
import { refusal } from "./support/words.mjs";

const [SUPERFICIAL, AGGRAVATED, LETHAL] = [0, 1, 2];
const tokensOf = (actor) => actor.stored.soakTokens.value;

describe("Soak Tokens", () => {
  test("3 tokens turn 4 Lethal into 1 Lethal and 3 Aggravated", () => {
    const actor = crinos();
    actor.harm(4, LETHAL, { soak: 3 });
    expect([actor.stored.health, tokensOf(actor)]).toEqual([{ superficial: 0, aggravated: 3, lethal: 1 }, 0]);
  });

  test("of 3 tokens offered against 2 Aggravated, one is kept", () => {
    const actor = crinos();
    actor.harm(2, AGGRAVATED, { soak: 3 });
    expect([actor.stored.health, tokensOf(actor)]).toEqual([{ superficial: 2, aggravated: 0, lethal: 0 }, 1]);
  });

  test("silver cannot be soaked, and trying changes nothing", () => {
    const actor = crinos();
    expect(refusal(() => actor.harm(2, LETHAL, { silver: true, soak: 1 }))).toBe("silver");
    expect(actor.stored).toEqual(crinos().stored);
    actor.harm(2, LETHAL, { silver: true });
    expect([actor.track, tokensOf(actor)]).toEqual([[0, 0, 2], 3]);
  });

  test("none is spent on Superficial, or unasked", () => {
    const actor = crinos();
    actor.harm(2, SUPERFICIAL, { soak: 2 });
    actor.harm(1, LETHAL);
    expect([actor.track, tokensOf(actor)]).toEqual([[2, 0, 1], 3]);
  });

  test("no more can be spent than are held, and a card offers only what would help", () => {
    const actor = crinos({ soakTokens: { value: 2 } });
    expect(refusal(() => actor.harm(4, LETHAL, { soak: 3 }))).toBe("cannotPay");
    const offered = (amount, rank, silver) => actor.creature.soakable({ amount, rank, silver });
    expect([offered(4, LETHAL), offered(1, LETHAL), offered(4, SUPERFICIAL), offered(4, LETHAL, true)]).toEqual([
      2, 1, 0, 0,
    ]);
  });

  test("they refill once a round, however the tracker is moved, and never bank", () => {
    const actor = crinos({ soakTokens: { value: 0 } });
    expect(actor.startTurn(2).told).toEqual(["refilled"]);
    actor.harm(2, LETHAL, { soak: 2 });
    actor.startTurn(1);
    actor.startTurn(2);
    expect(tokensOf(actor)).toBe(1);
    actor.startTurn(3);
    expect([actor.startTurn(4).told, tokensOf(actor)]).toEqual([[], 3]);
  });

  test("a new form brings its own number", () => {
    const actor = crinos();
    const tokensIn = (form) => (actor.shift(form), tokensOf(actor));
    expect(["glabro", "lupus", "hispo"].map(tokensIn)).toEqual([2, 0, 2]);
  });
});

describe("wounds", () => {
  test("5 Superficial and 2 Aggravated in Crinos become 1 and 4 in Homid", () => {
    const actor = crinos({ health: { superficial: 5, aggravated: 2 } });
    expect(actor.shift("homid").told).toContain("overflow");
    expect(actor.stored.health).toEqual({ superficial: 1, aggravated: 4, lethal: 0 });
  });

  test("a full track costs two dice on Physical pools only", () => {
    const impaired = (superficial, trait) =>
      linesOf(garou({ health: { superficial } }).creature.check([trait])).impaired;
    expect([impaired(5, "dexterity"), impaired(5, "wits"), impaired(4, "dexterity")]).toEqual([
      -2,
      undefined,
      undefined,
    ]);
  });

  test("a Crinos knocked out returns to Homid in the same action, and carries the wounds back", () => {
    const actor = crinos({ frenzy: true });
    expect(actor.harm(8, AGGRAVATED).told).toEqual(["wounded", "frenzyEnded", "returned", "overflow", "unconscious"]);
    expect(actor.stored).toMatchObject({ form: "homid", felled: "unconscious", soakTokens: { value: 0 } });
    expect(actor.track).toEqual([0, 2, 3]);
  });

  test("a felled Metis gains Crinos's boxes and stays down until healed", () => {
    const actor = garou({ breed: "metis" });
    actor.harm(5, AGGRAVATED);
    actor.startTurn();
    expect(actor.stored).toMatchObject({ form: "crinos", felled: "unconscious" });
    expect(refusal(() => actor.shift("homid"))).toBe("unconscious");
    expect(actor.heal(1).told).toEqual(["healed", "recovered"]);
  });
});

describe("the end of a scene", () => {
  test("breed-form Stamina clears Superficial first, then eases Aggravated, and never Lethal", () => {
    const actor = crinos({ health: { superficial: 1, aggravated: 2, lethal: 1 } });
    expect(actor.endScene().told).toEqual(["cleared", "eased"]);
    expect(actor.track).toEqual([1, 1, 1]);
  });

  test("a Metis heals by Crinos Stamina in any form", () => {
    const actor = garou({ breed: "metis", health: { superficial: 3, aggravated: 2 } });
    actor.endScene();
    expect(actor.track).toEqual([2, 0, 0]);
  });

  test("it ends Frenzy and refills Soak Tokens", () => {
    const actor = crinos({ frenzy: true, soakTokens: { value: 0 } });
    actor.endScene();
    expect(actor.stored).toMatchObject({ form: "crinos", frenzy: false, soakTokens: { value: 3 } });
  });

  test("it wakes the unconscious but does nothing for the dead", () => {
    const [sleeper, corpse] = [garou(), garou({ health: { superficial: 1 } }, { downByHand: "dead" })];
    sleeper.harm(5, AGGRAVATED);
    expect(sleeper.endScene().told).toEqual(["eased", "recovered"]);
    expect([corpse.endScene().told, corpse.track]).toEqual([[], [1, 0, 0]]);
  });
});
