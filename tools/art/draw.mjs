import { createRequire } from "node:module";
import { Problem } from "../lib/command.mjs";
import { GROUPS } from "./table.mjs";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

// Foundry's canvas sizes an SVG texture by its stated width and height.
const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>\n`;

function silhouette(icon) {
  if (!(icon in icons)) throw new Problem(`game-icons has no icon called ${icon}.`);
  return icons[icon].body.replaceAll(' fill="currentColor"', "");
}

function token(figure, { light, dark, rim }) {
  const circle = (radius, paint) => `<circle cx="256" cy="256" r="${radius}" ${paint}/>`;
  return svg(
    [
      `<radialGradient id="ground" cy=".32" r=".72"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></radialGradient>`,
      `<linearGradient id="rim" x2="0" y2="1"><stop stop-color="${rim}"/><stop offset="1" stop-color="${light}"/></linearGradient>`,
      `<filter id="shadow"><feDropShadow dx="0" dy="10" stdDeviation="9" flood-opacity=".55"/></filter>`,
      circle(254, `fill="${dark}"`),
      circle(248, `fill="url(#rim)"`),
      circle(228, `fill="url(#ground)" stroke="${dark}" stroke-width="6"`),
      circle(214, `fill="none" stroke="${rim}" stroke-opacity=".3" stroke-width="2"`),
      `<g transform="translate(92 92) scale(.64)" fill="#fbf6ea" filter="url(#shadow)">${figure}</g>`,
    ].join(""),
  );
}

/** `[path, svg]` pairs: for each name, a white silhouette to use as a CSS mask, and a round token. */
export function artFiles() {
  return Object.values(GROUPS).flatMap(({ art, ...accent }) =>
    Object.entries(art).flatMap(([name, icon]) => [
      [`assets/icons/${name}.svg`, svg(`<g fill="#fff">${silhouette(icon)}</g>`)],
      [`assets/tokens/${name}.svg`, token(silhouette(icon), accent)],
    ]),
  );
}
