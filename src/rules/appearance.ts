import type { FormData } from "./form";

export interface Art {
  src: string | null;
  /** The subject of a dynamic ring, which is shown in place of `src` when there is one. */
  ring: string | null;
}

export interface Footprint {
  width: number;
  height: number;
  /** Upwards, where tokens have it. */
  depth?: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Where a token stood before a resize pushed it aside, and where that put it. */
export interface Displacement {
  from: Point & Footprint;
  to: Point;
}

export interface Appearance {
  art: Art;
  footprint: Footprint;
}

/** The parts of a token's own appearance that a form is covering. */
export interface Covered {
  art: Art | null;
  footprint: Footprint | null;
}

/** A ring's subject must be a still. Without one, the ring shows the token's art. */
const FILM = /\.(m4v|mp4|ogv|webm)(\?|$)/i;

export function isWildcard(src: string | null): boolean {
  return !!src && /[*{]/.test(src);
}

/** The token's id picks among a pattern's files, so every client picks the same one. */
function pictureFor({ src, files }: FormData["art"], tokenId: string): string | null | undefined {
  if (!isWildcard(src)) return src;
  let hash = 0;
  for (const letter of tokenId) hash += letter.charCodeAt(0);
  return files[hash % files.length];
}

/** How a token should look in a form, and what it must remember in order to get back exactly what it had. */
export function dress(
  now: Appearance,
  covered: Covered,
  look: Pick<FormData, "art" | "footprint">,
  tokenId: string,
): { appearance: Appearance; covered: Covered } {
  // A size that was covered before tokens had a depth has left the depth as it was.
  const own = { art: covered.art ?? now.art, footprint: { ...now.footprint, ...covered.footprint } };
  const picture = pictureFor(look.art, tokenId);
  // A pattern that matched no file leaves the art as it is.
  const unmatched = picture === undefined;
  const size = look.footprint;
  return {
    appearance: {
      art: unmatched
        ? now.art
        : picture
          ? { src: picture, ring: own.art.ring && !FILM.test(picture) ? picture : null }
          : own.art,
      footprint: size ? { width: size, height: size, ...("depth" in own.footprint && { depth: size }) } : own.footprint,
    },
    covered: { art: unmatched ? covered.art : picture ? own.art : null, footprint: size ? own.footprint : null },
  };
}
