// The statistics of Calatin, from "The Shapeshifter", © 2003 Niall Christie. They are his, and outside the MIT licence.
// The notes are in this project's words.

const scored = (scores) => Object.entries(scores).map(([name, score]) => ({ name, score }));

/** Id, name, score and specialty. */
const ABILITIES = [
  ["nativeLanguage", "Speak Gaelic", 4],
  ["faerieLore", "Faerie Lore", 2],
  ["animalKen", "Animal Ken", 3],
  ["shapeshift", "Shapeshift", 4],
  ["secondSight", "Second Sight", 3],
  ["premonitions", "Premonitions", 3],
  ["willOverForm", "Will Over Form", 3],
  ["concentration", "Concentration", 2],
  ["gruagachWisdom", "Gruagach Wisdom", 1],
  ["athletics", "Athletics", 2],
  ["awareness", "Awareness", 2],
  ["folkKen", "Folk Ken", 2],
  ["guile", "Guile", 2],
  ["brawling", "Brawling", 3, "Claws"],
  ["stealth", "Stealth", 2],
  ["hunt", "Hunt", 2],
  ["survival", "Survival", 2],
  ["scotlandLore", "Scotland Lore", 1],
  ["legendLore", "Legend Lore", 1],
  ["swim", "Swim", 1],
];

export const CALATIN = {
  name: "Calatin",
  type: "calatin",
  art: "own",
  notes: [
    "Calatin of the Many Shapes, a magus of House Ex Miscellanea. A highlander, he failed as a gruagach under Brude, " +
      "whom he still dreads, and was brought into the Order by Ruairidh of Bjornaer. He fights with claws, or at need " +
      "as a tiger or a bear.",
    "Calatin and his statistics were created by Niall Christie for the article “The Shapeshifter”, © 2003.",
  ],
  system: {
    characteristics: { int: 4, per: 4, str: -1, sta: 0, pre: 0, com: 0, dex: 0, qik: 0 },
    age: 25,
    size: -1,
    confidence: { value: 3, max: 3 },
    decrepitude: 0,
    highlander: true,
    abilities: ABILITIES.map(([id, name, score, specialty = ""]) => ({ id, name, score, specialty, experience: 0 })),
    virtues: scored({
      "Animal Ken": 1,
      "Hermetic Prestige": 1,
      "Strong-Willed": 1,
      "Well-Travelled": 1,
      "Jack-of-All-Trades": 2,
      "Outsider Trained in the Order": 2,
      "Mentor (Ruairidh of Bjornaer)": 2,
    }),
    flaws: scored({
      "Infamous Master (Brude)": 1,
      "Judged Unfairly": 1,
      "Terrors (Brude)": 2,
      "Sense of Doom (Beheaded by Brude)": 3,
      "Small Frame": 3,
    }),
    personality: scored({ Independent: 3, Quiet: 3, "Likes to Change Shape": 3, Brave: 2, Curious: 2 }),
    reputations: scored({
      "Skilled Shapeshifter (Bjornaer Magi Only)": 3,
      "Hedge Wizard (Magi)": 3,
      "Pawn of Brude (Magi)": 3,
    }),
  },
};

export const FAVORITE_SHAPES = ["wolf", "bear", "tiger", "raven"];
