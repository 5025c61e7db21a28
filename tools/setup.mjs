// Installs the dependencies when they are missing or stale. It runs before any exist, so it imports none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { command, Problem } from "./lib/command.mjs";
import { readJson, ROOT } from "./lib/project.mjs";

export function matchesLock(root) {
  // npm writes this record last, so an interrupted install has none.
  const record = join(root, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(root, "package-lock.json")).packages).every(([path, wanted]) => {
    if (path === "") return true;
    return path in installed ? installed[path].version === wanted.version : wanted.optional === true;
  });
}

export function setup() {
  if (matchesLock(ROOT)) return;
  console.error("Installing dependencies with npm ci.");
  // npm is a batch file on Windows, hence the shell. Stdout is kept clear for the command that follows.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund --loglevel=error", {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) throw new Problem("npm ci failed, so the dependencies are not installed.");
}

await command(import.meta.url, setup);
