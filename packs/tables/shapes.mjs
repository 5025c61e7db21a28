// The animals' figures and natural weapons are adapted from Ars Magica fifth edition, © Trident, Inc. d/b/a Atlas Games,
// with Size taken back out of Strength and Quickness. This file is under CC BY-SA 4.0, not the MIT licence:
// https://creativecommons.org/licenses/by-sa/4.0/

const weapon = (name, part, [initiative, attack, defense, damage]) => ({
  name,
  part,
  ars: { initiative, attack, defense, damage },
});

/** Each comes with the whole shape, or alone as the part named. */
export const NATURAL_WEAPONS = {
  teeth: weapon("Teeth", "teeth", [0, 3, 1, 1]),
  beak: weapon("Beak", "beak", [0, 3, 1, 1]),
  fangs: weapon("Venomous teeth", "teeth", [0, 3, 1, 1]),
  largeTeeth: weapon("Large teeth", "teeth", [0, 4, 1, 3]),
  claws: weapon("Claws", "claws", [-1, 2, 3, 2]),
  largeClaws: weapon("Large claws", "claws", [0, 5, 3, 4]),
  tusks: weapon("Tusks", "tusks", [0, 4, 2, 5]),
  antlers: weapon("Antlers", "antlers", [2, 3, 2, 3]),
  hooves: weapon("Hooves", "hooves", [2, 2, 2, 1]),
};

// prettier-ignore
const CREATURES = [
  //            General Form  Size Per Pre Com  Str Sta Dex Qik Protection, weapon, other parts
  ["wolf",      "mammal",  -1,  0, -2,  0,   0, 3,  2,  1, 1, "teeth",      ["nose", "hide"]],
  ["bear",      "mammal",   2,  0,  0, -5,   4, 4,  2,  2, 3, "largeClaws", ["nose", "hide"]],
  ["tiger",     "mammal",   2,  0,  0,  0,   4, 3,  2,  3, 2, "largeClaws", ["eyes", "hide"]],
  ["horse",     "mammal",   2,  0,  0, -4,   2, 3, -2,  4, 0, "hooves",     ["legs"]],
  ["stag",      "mammal",   2,  2,  0, -5,   0, 2,  0,  4, 0, "antlers",    ["ears", "legs"]],
  ["boar",      "mammal",   0,  0, -4, -5,   2, 2,  0,  1, 2, "tusks",      ["nose", "hide"]],
  ["hound",     "mammal",   0,  2, -4,  0,   0, 2,  1,  2, 0, "teeth",      ["nose"]],
  ["cat",       "mammal",  -3,  1, -2, -4,  -4, 0,  3,  1, 1, "claws",      ["eyes"]],
  ["rat",       "mammal",  -5,  0, -2, -5,  -5, 1,  3, -2, 0, "teeth",      ["nose"]],
  ["bat",       "mammal",  -5,  3,  0, -2,  -9, 0,  2,  2, 0, "teeth",      ["wings", "ears"]],
  ["eagle",     "bird",    -2,  3, -1, -2,  -2, 2,  1,  3, 0, "claws",      ["wings", "eyes"]],
  ["falcon",    "bird",    -3,  3, -1, -2,  -3, 2,  1,  3, 0, "claws",      ["wings", "eyes"]],
  ["raven",     "bird",    -4,  2, -2,  0,  -3, 0,  1,  1, 0, "beak",       ["wings"]],
  ["crocodile", "reptile",  3,  0, -2, -5,   3, 2,  1,  4, 5, "largeTeeth", ["hide"]],
  ["adder",     "reptile", -4, -2, -6, -6,  -4, 2,  2, -1, 0, "fangs",      []],
  ["frog",      "reptile", -5, -2, -5, -6,  -9, 0,  0,  0, 0, null,         ["webbing"]],
  ["salmon",    "fish",    -2, -2, -5, -6,  -2, 4,  0, -2, 0, null,         ["gills"]],
  ["bee",       "insect",  -5,  0, -2, -5, -10, 0,  0,  0, 0, null,         ["wings"]],
  ["person",    "mammal",   0,  0,  0,  0,   0, 0,  0,  0, 0, null,         []],
];

// prettier-ignore
const OBJECTS = [
  //          General Form  Size, Protection, make
  ["sapling", "plant",  1,  6, "natural"],
  ["staff",   "plant", -3,  6, "manMade"],
  ["boulder", "stone",  0, 12, "natural"],
  ["statue",  "stone", -1, 12, "manMade"],
  ["sword",   "metal", -3, 15, "manMade"],
];

export const SHAPES = [
  ...CREATURES.map(([identifier, generalForm, size, per, pre, com, str, sta, dex, qik, protection, arms, parts]) => ({
    identifier,
    generalForm,
    size,
    make: "natural",
    figures: { per, pre, com, str, sta, dex, qik, protection },
    weapons: arms ? [NATURAL_WEAPONS[arms]] : [],
    parts,
  })),
  ...OBJECTS.map(([identifier, generalForm, size, protection, make]) => ({
    identifier,
    generalForm,
    size,
    make,
    figures: { protection },
    weapons: [],
    parts: ["skin"],
  })),
];

/** Movement, then senses, for each shape but the objects. */
export const NATURES = {
  wolf: ["Runs for hours at a lope", "Keen smell and hearing; sees by moonlight"],
  bear: ["Walks, charges, climbs and swims", "Keen smell; ordinary sight"],
  tiger: ["Stalks, leaps and swims", "Sees by starlight; keen hearing"],
  horse: ["Gallops, and can carry a rider", "Sees almost all round; keen hearing"],
  stag: ["Runs fast, leaps fences and swims", "Keen hearing and smell"],
  boar: ["Charges, and pushes through thickets", "Keen smell; poor sight"],
  hound: ["Runs and swims", "Follows a scent a day old"],
  cat: ["Climbs, leaps and moves in silence", "Sees by starlight; keen hearing"],
  rat: ["Climbs, swims and slips through cracks", "Keen smell; feels its way in the dark"],
  bat: ["Flies; crawls clumsily", "Finds its way by ear in utter darkness"],
  eagle: ["Flies, and soars for hours", "Sees a hare a mile off"],
  falcon: ["Flies, and stoops faster than any bird", "Very keen sight by day"],
  raven: ["Flies and hops", "Keen sight"],
  crocodile: ["Swims; lunges a short way on land", "Sees at night; feels movement in water"],
  adder: ["Slithers and swims", "Tastes the air; feels footfalls"],
  frog: ["Hops and swims", "Sees movement all round"],
  salmon: ["Swims and leaps falls; helpless on land", "Smells and feels currents; breathes water"],
  bee: ["Flies, and passes through a keyhole", "Keen smell; sees only what is near"],
  person: ["Walks, runs, climbs and swims", "Human senses"],
};
