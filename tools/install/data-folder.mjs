import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { Problem } from "../lib/command.mjs";
import { readJson } from "../lib/project.mjs";

const HINT = "Use --data with the User Data Path that Foundry shows under Setup, Configure.";

const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();

function usualPlace({ platform = process.platform, env = process.env, home = homedir() }) {
  if (env.FOUNDRY_VTT_DATA_PATH) return env.FOUNDRY_VTT_DATA_PATH;
  const base = {
    win32: env.LOCALAPPDATA || join(home, "AppData", "Local"),
    darwin: join(home, "Library", "Application Support"),
  }[platform];
  const place = join(base ?? (env.XDG_DATA_HOME || join(home, ".local", "share")), "FoundryVTT");
  // Someone who moves their data leaves its new path behind in the usual place.
  const options = join(place, "Config", "options.json");
  return (existsSync(options) && readJson(options).dataPath) || place;
}

/** The `systems` folder under `data`, which may be Foundry's user data folder or the `Data` inside it. */
export function systemsFolder(data, machine = {}) {
  const folder = data ?? usualPlace(machine);
  if (!isFolder(folder)) throw new Problem(`There is no Foundry data folder at ${folder}. ${HINT}`);
  // The listing gives the true case, so that on Windows and macOS any project's `data` is not taken for Foundry's.
  if (readdirSync(folder).includes("Data") && isFolder(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "Data" && isFolder(join(folder, "systems"))) return join(folder, "systems");
  throw new Problem(`${folder} is not a Foundry data folder: it has no Data folder inside. ${HINT}`);
}
