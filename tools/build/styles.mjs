import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "lightningcss";
import { Problem } from "../lib/command.mjs";
import { listFiles } from "../lib/project.mjs";

function minify(root, filename) {
  try {
    return transform({ filename, code: readFileSync(join(root, filename)), minify: true }).code.toString();
  } catch (error) {
    throw new Problem(`${filename}:${error.loc?.line ?? 1}: ${error.message}`, { cause: error });
  }
}

/** Every style sheet as one: styles/base first, then in path order. A `url()` is relative to the system's folder. */
export function styleSheet(root) {
  const paths = listFiles(join(root, "styles"), ".css");
  const ordered = new Set([...paths.filter((path) => path.startsWith("base/")), ...paths]);
  return [...ordered].map((path) => minify(root, `styles/${path}`)).join("");
}
