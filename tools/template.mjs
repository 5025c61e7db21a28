// Writes template.json, the record of the stored format. The data models need Foundry's fields, so the sandbox runs them.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { command, Problem } from "./lib/command.mjs";
import { ROOT } from "./lib/project.mjs";

await command(import.meta.url, () => {
  const scripts = ["test/sandbox/macro.mjs", "tools/template.macro.js"].map((path) => join(ROOT, path));
  const { status, stdout, stderr } = spawnSync(process.execPath, scripts, { encoding: "utf8" });
  if (status !== 0) throw new Problem(`The data models could not be read, so template.json is unchanged.\n${stderr}`);
  const file = join(ROOT, "template.json");
  writeFileSync(file, `${JSON.stringify(JSON.parse(stdout), null, 2)}\n`);
  console.error(`Wrote ${file}.`);
});
