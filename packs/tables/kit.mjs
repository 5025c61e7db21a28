// Weapons, armour and gear, with figures for all three games. Those for Ars Magica are modelled on its fifth
// edition, and are under CC BY-SA 4.0: see CREDITS.md.
const [LIGHT, MIDDLE] = [0, 1];
const [ONE_HAND, TWO_HANDS] = ["Single Weapon", "Great Weapon"];

// prettier-ignore
/** Name, art, kind, rating, severity, Ars Magica's Initiative, Attack, Defense and Damage, and the Ability that wields it. */
export const WEAPONS = [
  ["Brass knuckles", "knuckles",   "brawl",   1, LIGHT,  [ 0, 0, 0,  2], ""],
  ["Knife",          "knife",      "melee",   1, MIDDLE, [ 1, 1, 1,  2], ""],
  ["Dagger",         "dagger",     "melee",   1, MIDDLE, [ 2, 1, 2,  3], ""],
  ["Club",           "club",       "melee",   2, LIGHT,  [ 1, 2, 1,  3], ONE_HAND],
  ["Sword",          "sword-item", "melee",   3, MIDDLE, [ 2, 4, 2,  6], ONE_HAND],
  ["Axe",            "axe",        "melee",   3, MIDDLE, [ 0, 3, 0,  8], TWO_HANDS,       { large: true }],
  ["Spear",          "spear",      "melee",   3, MIDDLE, [ 3, 3, 1,  6], TWO_HANDS,       { large: true }],
  ["Throwing knife", "thrown",     "thrown",  1, MIDDLE, [ 0, 1, 0,  2], "Thrown Weapon"],
  ["Bow",            "bow",        "thrown",  2, MIDDLE, [-1, 3, 0,  6], "Bows",          { large: true }],
  ["Pistol",         "pistol",     "firearm", 2, MIDDLE, [ 2, 3, 0,  8], "Firearms"],
  ["Shotgun",        "shotgun",    "firearm", 4, MIDDLE, [ 0, 4, 0, 12], "Firearms",      { large: true }],
  ["Rifle",          "rifle",      "firearm", 4, MIDDLE, [-1, 5, 0, 12], "Firearms",      { large: true }],
];

/** Name, art, and the weapon whose figures it has. */
export const SILVER_WEAPONS = [
  ["Silver knife", "silver-knife", "Knife"],
  ["Silver sword", "silver-sword", "Sword"],
  ["Pistol, silver bullets", "silver-bullet", "Pistol"],
  ["Rifle, silver bullets", "silver-rifle", "Rifle"],
];

/** Name, art, general and ballistic armour, Protection, and the damage when it bursts. */
export const ARMOR = [
  ["Leather armor", "leather", 1, 0, 2, 5],
  ["Scale armor", "scale", 2, 0, 4, 5],
  ["Chain mail", "chain", 2, 1, 6, 10],
  ["Ballistic vest", "vest", 1, 2, 3, 5],
];

export const GEAR = [
  ["Phone", "phone", "Calls, maps and a camera, for those with fingertips.", { technology: true }],
  ["Flashlight", "flashlight", "Lights about twenty yards.", { technology: true }],
  ["First aid kit", "first-aid", "Dressings, a splint and a needle."],
  ["Rope", "rope", "Fifteen yards of it."],
  ["Belt pouch", "gear", "Small enough to change with a magus."],
  ["Loaded pack", "pack", "Too big to change with a magus: it drops.", { large: true }],
];
