import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { Problem } from "./lib/command.mjs";

const VARIABLES = ["CHROME_PATH", "CHROME_BIN"];
// The headless shell draws no browser around the page, which spares the tests about an eighth of their time.
const SHELL = "chromium-headless-shell";
const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome", "chrome.exe"];
const ARGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const within = (folders, paths) => folders.filter(Boolean).flatMap((folder) => paths.map((path) => join(folder, path)));

function usualPlaces(env) {
  if (process.platform === "win32") {
    const folders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
    return within(folders, ["Google/Chrome/Application/chrome.exe", "Chromium/Application/chrome.exe"]);
  }
  if (process.platform === "darwin") {
    const apps = ["Google Chrome", "Chromium"].map((name) => `${name}.app/Contents/MacOS/${name}`);
    return within(["/Applications", join(homedir(), "Applications")], apps);
  }
  return within(["/usr/bin", "/opt/google/chrome", "/snap/bin"], COMMANDS);
}

/** The path of an installed Chrome or Chromium, if there is one. */
export async function findBrowser(env = process.env) {
  const variable = VARIABLES.find((name) => env[name]);
  if (variable) {
    if (existsSync(env[variable])) return env[variable];
    throw new Problem(`${variable} names ${env[variable]}, which does not exist.`);
  }
  const path = (env.PATH ?? "").split(delimiter);
  const found = [...within(path, [SHELL]), ...within(path, COMMANDS), ...usualPlaces(env)].find(existsSync);
  if (found) return found;
  const { chromium } = await import("@playwright/test");
  return [chromium.executablePath()].find(existsSync);
}

function run(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { env, stdio: ["ignore", 2, 2] }).status === 0;
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  console.error("No Chrome or Chromium was found. Installing Chromium with apt-get.");
  run("apt-get", "update", "-qq");
  return [SHELL, "chromium"].some((name) => run("apt-get", "install", "-y", "-qq", "--no-install-recommends", name));
}

function installWithPlaywright() {
  console.error("No Chrome or Chromium was found. Installing Playwright's Chromium.");
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  return run(process.execPath, cli, "install", "--no-shell", "chromium");
}

/** Options for Playwright's `chromium.launch`. Installs a browser first if the machine has none. */
export async function browserLaunchOptions() {
  let executablePath = await findBrowser();
  if (!executablePath && (installWithApt() || installWithPlaywright())) executablePath = await findBrowser();
  if (!executablePath) throw new Problem("Could not install a browser. Install Chrome, or set CHROME_PATH to one.");
  return { executablePath, args: [...ARGS] };
}
