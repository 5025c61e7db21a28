import { tokenArt } from "../../src/platform/system";
import { ARMOR, GEAR, SILVER_WEAPONS, WEAPONS } from "../tables/kit.mjs";
import { POWERS } from "../tables/powers.mjs";
import { effect, inOrder, paragraphs } from "./documents.mjs";

const SILVER = "No Soak Token helps a Garou against silver, and it deals aggravated damage to an Uratha.";

const item = (type, name, art, system) => ({ name, type, img: tokenArt(art), system });

export function weapon([name, art, kind, rating, rank, [initiative, attack, defense, damage], ability, more]) {
  const ars = { initiative, attack, defense, damage };
  return item("weapon", name, art, { kind, rating, rank, ars, ability, technology: kind === "firearm", ...more });
}

function silvered([name, art, plain]) {
  const { system } = weapon(WEAPONS.find(([each]) => each === plain));
  return item("weapon", name, art, { ...system, silver: true, description: paragraphs(SILVER) });
}

function power({ name, words, lends, ...system }) {
  const art = system.kind === "fightingStyle" ? "style" : system.kind;
  const effects = lends ? [effect({ name, art, ...lends })] : [];
  return { ...item("power", name, art, { ...system, description: paragraphs(words) }), effects };
}

/** By folder. */
export const EQUIPMENT = {
  Weapons: WEAPONS.map(weapon),
  "Silver weapons": SILVER_WEAPONS.map(silvered),
  Armor: ARMOR.map(([name, art, general, ballistic, protection, burst]) =>
    item("armor", name, art, { general, ballistic, protection, burst }),
  ),
  Gear: GEAR.map(([name, art, words, more]) => item("gear", name, art, { description: paragraphs(words), ...more })),
  "Gifts and Merits": POWERS.map(power),
};

/** An actor's items, in order. Each is the name of a piece of equipment, or an item of its own. */
export function carrying(...entries) {
  const stock = Object.values(EQUIPMENT).flat();
  const find = (wanted) => {
    const found = stock.find(({ name }) => name === wanted);
    if (!found) throw new Error(`There is no equipment called ${wanted}.`);
    return found;
  };
  return inOrder(entries.map((entry) => (typeof entry === "string" ? find(entry) : entry)));
}
