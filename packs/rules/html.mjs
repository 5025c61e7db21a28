// The journal's markup. Every argument is plain text.
import { escape } from "../lib/documents.mjs";

export { paragraphs } from "../lib/documents.mjs";

const NOTHING = "–";
const tag = (name, text, attributes = "") => `<${name}${attributes}>${escape(text ?? NOTHING)}</${name}>`;

export const heading = (text) => tag("h2", text);
export const list = (...texts) => `<ul>${texts.map((text) => tag("li", text)).join("")}</ul>`;

/** The first cell of each row is its heading. */
export function table(head, rows) {
  const top = head.map((text) => tag("th", text, ' scope="col"')).join("");
  const row = ([first, ...rest]) => tag("th", first, ' scope="row"') + rest.map((text) => tag("td", text)).join("");
  return `<table><thead><tr>${top}</tr></thead><tbody>${rows.map((each) => `<tr>${row(each)}</tr>`).join("")}</tbody></table>`;
}

export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));
export const percent = (chance) => `${Math.round(chance * 100)}%`;
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
export const joined = (texts) => (texts?.length ? texts.join(", ") : null);
