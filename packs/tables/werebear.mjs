// An example of a ladder of one's own: three forms under the Garou's rules. The figures are this project's.
import { GAROU_LADDER } from "../../src/rules/garou/forms";

const [SUPERFICIAL, AGGRAVATED, LETHAL] = [0, 1, 2];
const weapons = ["claws", "bite"].map((name) => ({ name, rating: 0, rank: SUPERFICIAL }));

export const WEREBEAR_LADDER = {
  ...GAROU_LADDER,
  standard: [
    { identifier: "werebear-human", modifiers: {}, nativeTo: ["homid"], ownArt: true },
    {
      identifier: "werebear-war",
      modifiers: { strength: 5, stamina: 4, initiative: -1, endurance: 4, soakTokens: 4 },
      nativeTo: ["metis"],
      war: true,
      rank: LETHAL,
      spiritRank: AGGRAVATED,
      creatureClass: "supernatural",
      dread: "lunacy",
      cannotUse: ["technology", "firearms"],
      weapons,
      footprint: 2,
    },
    {
      identifier: "werebear-bear",
      modifiers: { strength: 3, stamina: 3, soakTokens: 1, scent: 3 },
      nativeTo: ["lupus"],
      rank: AGGRAVATED,
      cannotUse: ["technology", "firearms", "melee"],
      weapons,
      footprint: 2,
    },
  ],
};

export const WEREBEAR_WORDS = {
  "Form.werebear-human.name": "Human",
  "Form.werebear-human.speech": "Human speech",
  "Form.werebear-human.body": "A broad, heavy human",
  "Form.werebear-war.name": "War Bear",
  "Form.werebear-war.speech": "Single human words",
  "Form.werebear-war.body": "Upright, about 11 feet tall",
  "Form.werebear-bear.name": "Brown Bear",
  "Form.werebear-bear.speech": "Grunts and roars",
  "Form.werebear-bear.body": "A full-grown brown bear",
};
