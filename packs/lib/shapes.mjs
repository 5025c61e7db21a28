import { tokenArt } from "../../src/platform/system";
import { footprintFor, OBJECT_FORMS } from "../../src/rules/calatin/shape";
import { PART_MODIFIERS, SHAPE_MODIFIERS } from "../../src/rules/calatin/traits";
import { FORM_LIMITS } from "../../src/rules/form";
import { NATURES } from "../tables/shapes.mjs";
import { effect, escape, paragraphs } from "./documents.mjs";

const OBJECT_NATURE = ["Cannot move", "Touch and hearing only"];

/** The rules leave a part's effect to the Storyguide. These are suggestions: its words, and what it adds. */
const PARTS = {
  nose: () => ["Tracks by scent. Perception +1.", { per: 1 }],
  eyes: () => ["Sees as the animal does. Perception +1.", { per: 1 }],
  ears: () => ["Hears as the animal does. Perception +1.", { per: 1 }],
  legs: () => ["Runs as the animal does. Quickness +1.", { qik: 1 }],
  wings: () => ["Flies, on wings grown to fit.", {}],
  gills: () => ["Breathes water.", {}],
  webbing: () => ["Swims strongly.", {}],
  hide: ({ protection }) => [`Soak +${protection}.`, { soak: protection }],
  skin: ({ protection }) => [`Soak +${protection / 3}, but Quickness −1.`, { soak: protection / 3, qik: -1 }],
};

export const SHAPES_CREDIT =
  "The animals' figures are adapted from Ars Magica fifth edition, © Trident, Inc. d/b/a Atlas Games, " +
  "and are shared under CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0).";

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

function partsOf({ weapons, parts, figures }) {
  return [
    ...weapons.map(({ name, part }) => [part, `Fights with the ${name.toLowerCase()} of the whole shape.`, {}]),
    ...parts.map((part) => [part, ...PARTS[part](figures)]),
  ].map(([part, words, values]) => ({ part, name: capitalised(part), words, values }));
}

function description(parts, credited) {
  const entries = parts.map(({ name, words }) => `<li><strong>${name}.</strong> ${escape(words)}</li>`).join("");
  const list = entries && `${paragraphs("Its parts, which the Storyguide may change:")}<ul>${entries}</ul>`;
  return list + (credited ? paragraphs(SHAPES_CREDIT) : "");
}

/** The item for a row of the table. The half form needs no entry: the rules halve the first effect. */
export function shapeItem(row, { favorite = false } = {}) {
  const { identifier, generalForm, size, make, figures, weapons } = row;
  const name = capitalised(identifier);
  const [human, object] = [identifier === "person", OBJECT_FORMS.includes(generalForm)];
  const [movement, senses] = object ? OBJECT_NATURE : NATURES[identifier];
  const parts = partsOf(row);
  const values = Object.fromEntries(Object.entries(figures).filter(([, value]) => value));
  return {
    name,
    type: "shape",
    img: tokenArt(identifier),
    system: {
      description: description(parts, !human && !object),
      identifier,
      generalForm,
      size,
      make,
      might: 0,
      human,
      movement,
      senses,
      favorite,
      art: { src: tokenArt(identifier), files: [] },
      footprint: footprintFor(size),
      cannotUse: human ? [] : [...FORM_LIMITS],
      weapons,
    },
    effects: [
      effect({ name, art: identifier, modifiers: SHAPE_MODIFIERS, values }),
      ...parts.map((part) => effect({ ...part, art: identifier, modifiers: PART_MODIFIERS })),
    ],
  };
}
