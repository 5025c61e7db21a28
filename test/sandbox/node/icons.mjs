// Foundry's own icons are not ours to ship. Paths known to exist there get a stand-in from game-icons.net.
import { createRequire } from "node:module";
import { STATUSES } from "../common/statuses.mjs";

const SVG = {
  ...Object.fromEntries(STATUSES.map(({ file, standIn }) => [file, standIn])),
  "mystery-man": "cowled",
  pawprint: "paw-print",
  "item-bag": "swap-bag",
  aura: "aura",
  "dice-target": "rolling-dices",
  book: "open-book",
};

const PICTURES = [
  "creatures/abilities/wolf-howl-moon-white",
  "creatures/abilities/wolf-howl-moon-purple",
  "creatures/abilities/wolf-heads-swirl-purple",
  "creatures/mammals/wolf-shadow-black",
  "creatures/mammals/wolf-howl-moon-forest-blue",
  "creatures/mammals/wolf-howl-moon-gray",
  "creatures/mammals/humanoid-wolf-dog-blue",
  "creatures/mammals/humanoid-cat-skulking-teal",
  "creatures/abilities/bear-roar-bite-brown",
  "creatures/abilities/lion-roar-yellow",
  "creatures/abilities/fangs-teeth-bite",
  "creatures/abilities/fang-tooth-blood-red",
  "creatures/abilities/paw-print-orange",
  "creatures/claws/claw-bear-paw-swipe-red",
  "creatures/claws/claw-bear-paw-swipe-brown",
  "creatures/claws/claw-talons-glowing-orange",
  "commodities/claws/claw-bear-brown-grey",
  "commodities/metal/ingot-stamped-silver",
  "magic/nature/wolf-paw-glow-large-green",
  "magic/nature/symbol-moon-stars-white",
  "magic/nature/symbol-sun-yellow",
  "magic/time/day-night-sunset-sunrise",
  "magic/control/silhouette-hold-change-green",
  "magic/control/fear-fright-monster-grin-red-orange",
  "magic/life/heart-cross-strong-green",
  "skills/wounds/injury-triple-slash-bleed",
  "weapons/swords/greatsword-crossguard-silver",
  "weapons/ammunition/shot-round-silver",
];

const ICONS = new Map([
  ...Object.entries(SVG).map(([name, icon]) => [`icons/svg/${name}.svg`, icon]),
  ...PICTURES.map((name) => [`icons/${name}.webp`, "paw-print"]),
]);

export const iconPaths = [...ICONS.keys()];

/** The picture for a core icon path, or for any picture under `uploads/`, which tests use as a user's own art. */
export function placeholder(path) {
  const name = /^uploads\/.+\.(svg|png|webp|jpg)$/.test(path) ? "person" : ICONS.get(path);
  if (!name) return null;
  const { body } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons[name];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-64 -64 640 640" color="#e8e4da"><rect x="-64" y="-64" width="640" height="640" rx="96" fill="#3b3f4c"/>${body}</svg>`;
}
