import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./server.mjs";

const SOURCES = ["src", "templates", "styles", "lang", "packs", "assets", "tools", "system.json"];

function newest(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  return Math.max(
    stats.mtimeMs,
    ...(stats.isDirectory() ? readdirSync(path).map((name) => newest(join(path, name))) : []),
  );
}

/** Builds `dist/` quietly if it is missing or older than its sources. */
export function buildIfStale() {
  const built = existsSync(join(DIST, "system.json")) ? newest(DIST) : 0;
  if (SOURCES.every((name) => newest(join(ROOT, name)) < built)) return;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["tools/build.mjs"], { cwd: ROOT, encoding: "utf8" });
  if (status !== 0) throw new Error(`The build failed.\n${stdout}${stderr}`);
}
