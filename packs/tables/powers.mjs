// Samples that show what a power can do. None is from a published book.
import { GAROU_MODIFIERS } from "../../src/rules/garou/traits";
import { URATHA_MODIFIERS } from "../../src/rules/uratha/traits";

const garou = (values) => ({ modifiers: GAROU_MODIFIERS, values });
const uratha = (values) => ({ modifiers: URATHA_MODIFIERS, values });
const costs = (resource, amount = 1) => ({ resource, amount });

export const POWERS = [
  {
    name: "Oak-Bark Pelt",
    kind: "gift",
    words: "Garou. The fur mats into plates: one more Soak Token each Turn until you end it.",
    cost: costs("rage"),
    forms: ["glabro", "crinos", "hispo"],
    sustained: true,
    lends: garou({ soakTokens: 1 }),
  },
  {
    name: "Ask the Wind",
    kind: "gift",
    words: "Garou. Each success names one creature that has passed upwind since dawn.",
    cost: costs("willpower"),
    pool: ["wits", "survival"],
  },
  {
    name: "Cowing Stare",
    kind: "gift",
    words: "Garou. On a success, one mortal who meets your eye backs away.",
    pool: ["charisma", "intimidation"],
  },
  {
    name: "Moonlit Stride",
    kind: "gift",
    words: "Uratha. The ground gives back every step: Speed +4 and Initiative +1 until you end it.",
    cost: costs("essence"),
    sustained: true,
    lends: uratha({ speed: 4, initiative: 1 }),
  },
  {
    name: "Hear the Hollow Places",
    kind: "gift",
    words: "Uratha. On a success you know where the nearest spirit is, and its mood.",
    cost: costs("essence"),
    pool: ["wits", "occult"],
  },
  {
    name: "Hair Trigger",
    kind: "merit",
    words: "Garou or Uratha. You move before others have decided to: Initiative +1.",
    lends: uratha({ initiative: 1 }),
  },
  {
    name: "Hard to Kill",
    kind: "merit",
    words: "Garou or Uratha. One more Health box in every form.",
    lends: uratha({ health: 1 }),
  },
  {
    name: "Dockside Boxing",
    kind: "fightingStyle",
    words: "Uratha. A tight guard and quick feet: Defense +1. Like every Fighting Style, it needs Hishu or Dalu.",
    lends: uratha({ defense: 1 }),
  },
];
