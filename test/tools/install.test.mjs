import { lstatSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { systemsFolder } from "../../tools/install/data-folder.mjs";
import { install } from "../../tools/install/install.mjs";
import { listFiles } from "../../tools/lib/project.mjs";
import { dataFolder, folder } from "./scratch.mjs";

const built = (script) => folder({ "system.json": { id: "many-shapes" }, [script]: "" });

test.each([
  ["win32", "AppData/Local"],
  ["darwin", "Library/Application Support"],
  ["linux", ".local/share"],
])("on %s the data folder is found under %s", (platform, place) => {
  const home = folder({ [`${place}/FoundryVTT/Data/systems/README.txt`]: "" });
  expect(systemsFolder(undefined, { platform, home, env: {} })).toBe(join(home, place, "FoundryVTT/Data/systems"));
});

test("a data folder that was moved is found through Foundry's options", () => {
  const dataPath = dataFolder();
  const home = folder({ ".local/share/FoundryVTT/Config/options.json": { dataPath } });
  expect(systemsFolder(undefined, { platform: "linux", home, env: {} })).toBe(join(dataPath, "Data/systems"));
});

test("the Data folder itself will do, and any other folder is refused by name", () => {
  const data = dataFolder();
  const wrong = folder({ "photo.png": "" });
  expect(systemsFolder(join(data, "Data"))).toBe(join(data, "Data/systems"));
  expect(() => systemsFolder(wrong)).toThrow(`${wrong} is not a Foundry data folder`);
  expect(() => systemsFolder(join(wrong, "photo.png"))).toThrow("There is no Foundry data folder at");
});

test("installing again replaces our folder whole and touches no other", () => {
  const systems = systemsFolder(dataFolder());
  install({ source: built("old.mjs"), systems });
  install({ source: built("new.mjs"), systems });
  expect(readdirSync(systems).sort()).toEqual(["many-shapes", "other"]);
  expect(listFiles(systems)).toEqual(["many-shapes/new.mjs", "many-shapes/system.json", "other/system.json"]);
});

test.each([
  ["someone's notes", { "notes.txt": "" }],
  ["another system", { "system.json": { id: "other" } }],
  ["a checkout", { "system.json": { id: "many-shapes" }, "package.json": {} }],
])("%s in our place is left alone", (_, files) => {
  const inPlace = Object.entries(files).map(([path, content]) => [`Data/systems/many-shapes/${path}`, content]);
  const systems = systemsFolder(dataFolder(Object.fromEntries(inPlace)));
  expect(() => install({ source: built("a.mjs"), systems })).toThrow("left alone");
  expect(listFiles(join(systems, "many-shapes"))).toEqual(Object.keys(files).sort());
});

test("a copy replaces a development link without reaching into the checkout, and so does a link a dead one", () => {
  const systems = systemsFolder(dataFolder());
  const [gone, dist] = [built("gone.mjs"), built("dev.mjs")];
  install({ source: gone, systems, link: true });
  rmSync(gone, { recursive: true });
  const target = install({ source: dist, systems, link: true });
  expect(realpathSync(target)).toBe(dist);

  install({ source: built("copy.mjs"), systems });
  expect(lstatSync(target).isDirectory()).toBe(true);
  expect(listFiles(dist)).toEqual(["dev.mjs", "system.json"]);
});

test("a copy that fails half way leaves the installed system as it was", () => {
  const systems = systemsFolder(dataFolder());
  install({ source: built("old.mjs"), systems });
  const source = built("new.mjs");
  symlinkSync(join(source, "nowhere"), join(source, "unreadable"), "junction");
  expect(() => install({ source, systems })).toThrow("Nothing was changed");
  expect(readdirSync(systems).sort()).toEqual(["many-shapes", "other"]);
  expect(listFiles(join(systems, "many-shapes"))).toEqual(["old.mjs", "system.json"]);
});
