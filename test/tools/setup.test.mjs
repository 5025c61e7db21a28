import { join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../tools/browser.mjs";
import { matchesLock } from "../../tools/setup.mjs";
import { folder } from "./scratch.mjs";

const LOCK = { "": {}, "node_modules/a": { version: "2.0.0" }, "node_modules/b": { version: "1.0.0", optional: true } };

test.each([
  ["are kept when only another platform's package is absent", { "node_modules/a": { version: "2.0.0" } }, true],
  ["are reinstalled when one is stale", { "node_modules/a": { version: "1.0.0" } }, false],
  ["are reinstalled when one is missing", {}, false],
])("dependencies %s", (_, packages, expected) => {
  const root = folder({ "package-lock.json": { packages: LOCK }, "node_modules/.package-lock.json": { packages } });
  expect(matchesLock(root)).toBe(expected);
});

test("a fresh clone needs an install", () => {
  expect(matchesLock(folder({ "package-lock.json": { packages: LOCK } }))).toBe(false);
});

test("the browser is the one that CHROME_PATH names, else one on PATH, and a wrong name is an error", async () => {
  const PATH = folder({ chromium: "", mine: "" });
  expect(await findBrowser({ PATH })).toBe(join(PATH, "chromium"));
  expect(await findBrowser({ PATH, CHROME_PATH: join(PATH, "mine") })).toBe(join(PATH, "mine"));
  await expect(findBrowser({ PATH, CHROME_PATH: join(PATH, "lost") })).rejects.toThrow("CHROME_PATH names");
});

test("the headless shell is taken before a whole browser", async () => {
  const PATH = folder({ chromium: "", "chromium-headless-shell": "" });
  expect(await findBrowser({ PATH })).toBe(join(PATH, "chromium-headless-shell"));
});
