import { GAROU_LADDER } from "../src/rules/garou/forms";
import { GAROU_ATTRIBUTE_IDS } from "../src/rules/garou/traits";
import { URATHA_LADDER } from "../src/rules/uratha/forms";
import { URATHA_ATTRIBUTE_IDS } from "../src/rules/uratha/traits";
import { character } from "./lib/actors.mjs";
import { inFolders, inOrder, translator } from "./lib/documents.mjs";
import { carrying } from "./lib/equipment.mjs";
import { formsOf } from "./lib/ladders.mjs";
import { shapeItem } from "./lib/shapes.mjs";
import { CALATIN, FAVORITE_SHAPES } from "./tables/calatin.mjs";
import { SHAPES } from "./tables/shapes.mjs";
import { WEREBEAR_LADDER } from "./tables/werebear.mjs";
import { GAROU, URATHA, WEREBEAR } from "./tables/werewolves.mjs";

/** A compendium's actor is never created, so it must come with what creation gives: forms, and full pools. */
function werewolf({ story, system, dots, skills, kit, ...looks }, { ladder, attributeIds, native, bar, t }) {
  const attributes = Object.fromEntries(attributeIds.map((id, at) => [id, dots[at]]));
  const willpower = { value: attributes.composure + attributes.resolve };
  return character({
    ...looks,
    type: ladder.lineage,
    bar,
    notes: [story],
    system: { ...system, form: native.identifier, attributes, skills, willpower },
    items: [...formsOf(ladder, t), ...carrying(...kit)],
  });
}

function garou(row, t, ladder = GAROU_LADDER) {
  const native = ladder.standard.find(({ nativeTo }) => nativeTo?.includes(row.system.breed));
  const system = { ...row.system, soakTokens: { value: native.modifiers.soakTokens ?? 0 } };
  return werewolf({ ...row, system }, { ladder, attributeIds: GAROU_ATTRIBUTE_IDS, native, bar: "soakTokens", t });
}

function uratha(row, t) {
  const [native] = URATHA_LADDER.standard;
  return werewolf(row, { ladder: URATHA_LADDER, attributeIds: URATHA_ATTRIBUTE_IDS, native, bar: "essence", t });
}

function calatin() {
  const favorites = SHAPES.filter(({ identifier }) => FAVORITE_SHAPES.includes(identifier));
  const items = inOrder(favorites.map((row) => shapeItem(row, { favorite: true })));
  return character({ ...CALATIN, bar: "fatigue", items });
}

export default function characters({ localize }) {
  const t = translator(localize);
  return inFolders("Actor", {
    Garou: GAROU.map((row) => garou(row, t)),
    Uratha: URATHA.map((row) => uratha(row, t)),
    "Other shifters": [calatin(), garou(WEREBEAR, t, WEREBEAR_LADDER)],
  });
}
