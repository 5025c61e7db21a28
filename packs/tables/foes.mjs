// Extras for each of the three games. `pools` are attack, physical, social and mental. The figures for Ars Magica
// are modelled on its fifth edition, and are under CC BY-SA 4.0: see CREDITS.md.
const [LIGHT, MIDDLE] = [0, 1];

/** A weapon that is part of its owner, as a row of the table of weapons. */
const natural = (name, art, rating, rank, ars = [0, 3, 1, 1]) => [name, art, "brawl", rating, rank, ars, ""];

export const FOES = {
  garou: [
    {
      name: "Hunter",
      art: "hunter",
      story: "He knows what he is hunting, and has loaded for it.",
      pools: [6, 5, 4, 5],
      system: { initiative: 6, defense: 2, willpower: 6, boxes: 6 },
      kit: ["Pistol, silver bullets", "Silver knife", "Ballistic vest", "Flashlight"],
    },
    {
      name: "Bystander",
      art: "person-foe",
      story: "In the wrong place, and about to see something that no one will believe.",
      neutral: true,
      pools: [2, 3, 4, 4],
      system: { initiative: 4, defense: 0, willpower: 3, boxes: 5 },
      kit: ["Phone"],
    },
    {
      name: "Vampire",
      art: "vampire",
      story: "Old enough to be careful, and hungry enough to forget it.",
      pools: [7, 7, 7, 5],
      system: { creatureClass: "supernatural", initiative: 7, defense: 3, willpower: 6, boxes: 7 },
      natural: [natural("Fangs", "bite", 1, MIDDLE)],
    },
    {
      name: "Blight spirit",
      art: "blight",
      story: "It seeps from a poisoned well. Homid and Lupus cannot harm it.",
      pools: [6, 5, 3, 4],
      system: { kind: "spirit", creatureClass: "supernatural", initiative: 5, defense: 2, willpower: 5, boxes: 8 },
      natural: [natural("Withering touch", "claws", 1, MIDDLE)],
    },
  ],
  uratha: [
    {
      name: "Police officer",
      art: "police",
      story: "Answering a call about a large dog.",
      neutral: true,
      pools: [5, 5, 5, 4],
      system: { initiative: 5, defense: 2, willpower: 5, boxes: 7 },
      kit: ["Pistol", "Club", "Ballistic vest", "Flashlight"],
    },
    {
      name: "Cultist",
      art: "cultist",
      story: "Feeds a spirit that she takes for a god.",
      pools: [4, 4, 5, 5],
      system: { initiative: 4, defense: 2, willpower: 6, boxes: 7 },
      kit: ["Dagger"],
    },
    {
      name: "Guard dog",
      art: "dog",
      story: "Loud, loyal, and not fooled by a human shape.",
      pools: [5, 6, 2, 3],
      system: { kind: "animal", initiative: 6, defense: 3, willpower: 5, boxes: 6 },
      natural: [natural("Bite", "bite", 2, MIDDLE)],
    },
    {
      name: "Storm spirit",
      art: "spirit",
      story: "It slipped across on a night of thunder, and does not want to go back.",
      pools: [6, 6, 4, 4],
      system: { kind: "spirit", creatureClass: "supernatural", initiative: 7, defense: 3, willpower: 6, boxes: 8 },
      natural: [natural("Lightning", "power", 2, MIDDLE), natural("Gust", "fist", 3, LIGHT)],
    },
  ],
  calatin: [
    {
      name: "Bandit",
      art: "bandit",
      story: "Waits at the ford for those who travel alone.",
      pools: [4, 3, 1, 1],
      system: { initiative: 4, defense: 4, willpower: 3, size: 0, strength: 1, stamina: 1 },
      kit: ["Club", "Bow", "Leather armor"],
    },
    {
      name: "Knight",
      art: "knight",
      story: "Sworn to rid his lord's forest of the beast, whichever beast it is today.",
      pools: [7, 4, 4, 2],
      system: { initiative: 7, defense: 8, willpower: 6, size: 0, strength: 2, stamina: 2 },
      kit: ["Sword", "Chain mail"],
    },
    {
      name: "Wild wolf",
      art: "wild-wolf",
      story: "Lean from the winter, and never alone.",
      pools: [5, 5, 0, 2],
      system: { kind: "animal", initiative: 4, defense: 6, willpower: 4, size: -1, strength: 0, stamina: 3, hide: 1 },
      natural: [natural("Teeth", "bite", 1, MIDDLE)],
    },
  ],
};
