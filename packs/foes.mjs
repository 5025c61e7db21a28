import { EXTRA_POOLS } from "../src/rules/extra";
import { actor, HOSTILE, NEUTRAL } from "./lib/actors.mjs";
import { inFolders, translator } from "./lib/documents.mjs";
import { carrying, weapon } from "./lib/equipment.mjs";
import { FOES } from "./tables/foes.mjs";

/** Its tokens are unlinked and numbered, so one actor makes a gang. */
function foe(game, { name, art, story, neutral, pools, system, natural = [], kit = [] }) {
  const named = Object.fromEntries(EXTRA_POOLS.map((id, at) => [id, pools[at]]));
  const items = carrying(...natural.map(weapon), ...kit);
  return actor(
    { name, type: "extra", art, notes: [story], system: { game, pools: named, ...system }, items },
    { actorLink: false, appendNumber: true, disposition: neutral ? NEUTRAL : HOSTILE },
  );
}

export default function foes({ localize }) {
  const t = translator(localize);
  const groups = Object.entries(FOES).map(([game, rows]) => [t(`Game.${game}`), rows.map((row) => foe(game, row))]);
  return inFolders("Actor", Object.fromEntries(groups));
}
