import { tokenArt } from "../../src/platform/system";
import { paragraphs } from "./documents.mjs";

// Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES.
export const [HOSTILE, NEUTRAL, FRIENDLY] = [-1, 0, 1];
const [HOVER, OWNER] = [30, 40];

/** A player's character: one linked token, with sight and two bars. */
export function character({ bar, ...source }) {
  return actor(source, { actorLink: true, disposition: FRIENDLY, sight: { enabled: true }, bar2: { attribute: bar } });
}

/** `notes` are paragraphs. The token shows the actor's own look, which a form covers and gives back. */
export function actor({ name, type, art, notes, system, items }, token) {
  return {
    name,
    type,
    img: tokenArt(art),
    system: { ...system, notes: paragraphs(...notes) },
    items,
    prototypeToken: {
      name,
      texture: { src: tokenArt(art) },
      displayName: HOVER,
      displayBars: OWNER,
      bar1: { attribute: "health" },
      lockRotation: true,
      ...token,
    },
  };
}
