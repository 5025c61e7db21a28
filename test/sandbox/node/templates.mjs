import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { listFiles } from "../../../tools/lib/project.mjs";

/** A package's templates as JavaScript, by their addresses, so that no seat has to fetch or compile them. */
export function precompileTemplates(folder, id) {
  const templates = {};
  for (const name of listFiles(folder, ".hbs")) {
    const text = readFileSync(join(folder, name), "utf8");
    try {
      templates[`systems/${id}/${name}`] = Handlebars.precompile(text, { preventIndent: true });
    } catch {
      // A seat fetches what is not here, so the fault is raised in the test that draws this template.
    }
  }
  return templates;
}
