import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles } from "../lib/project.mjs";

/**
 * Makes `out` hold exactly `files`, besides the packs. The folder itself stays, so a link to it keeps working,
 * and an unchanged file is not touched.
 */
export function writeFiles(out, files, packs) {
  for (const [path, content] of files) {
    const file = join(out, path);
    if (existsSync(file) && readFileSync(file).equals(Buffer.from(content))) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  for (const path of listFiles(out)) {
    if (!files.has(path) && !packs.some((pack) => path.startsWith(`${pack.path}/`))) rmSync(join(out, path));
  }
}
