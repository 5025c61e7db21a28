import { execSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { listFiles, readJson } from "../../tools/lib/project.mjs";
import { packageRelease } from "../../tools/package.mjs";
import { dataFolder, folder, MANIFEST, project } from "./scratch.mjs";

const tag = `v${MANIFEST.version}`;

test("the zip holds the same manifest as the release, with the addresses of its repository and tag", async () => {
  const { zip, manifest } = await packageRelease({ root: project(), repository: "owner/name", tag });
  const inside = unzipSync(readFileSync(zip));
  expect(strFromU8(inside["system.json"])).toBe(readFileSync(manifest, "utf8"));
  expect(Object.keys(inside)).toEqual(expect.arrayContaining(["many-shapes.mjs", "packs/beasts/CURRENT"]));
  expect(readJson(manifest)).toMatchObject({
    url: "https://github.com/owner/name",
    manifest: "https://github.com/owner/name/releases/latest/download/system.json",
    download: `https://github.com/owner/name/releases/download/${tag}/many-shapes.zip`,
  });
});

test.each([
  ["a tag of another version", {}, { tag: "v99.0.0" }, "99.0.0 in the tag"],
  ["a package of another version", { "package.json": { version: "99.0.0" } }, {}, "99.0.0 in package.json"],
  ["a path that is not built", { "system.json": { ...MANIFEST, esmodules: ["lost.mjs"] } }, {}, "names lost.mjs"],
  ["a repository without an owner", {}, { repository: "name" }, "OWNER/NAME"],
])("a release with %s is refused", async (_, files, options, message) => {
  const root = project(files);
  await expect(packageRelease({ root, ...options })).rejects.toThrow(message);
  expect(existsSync(join(root, "release"))).toBe(false);
});

test("the command in an npm tarball installs the system from outside the checkout", () => {
  const [root, elsewhere, data] = [project(), folder({ "package.json": {} }), dataFolder()];
  execSync(`npm pack --pack-destination "${elsewhere}"`, { cwd: root, stdio: "pipe" });
  const tarball = readdirSync(elsewhere).find((name) => name.endsWith(".tgz"));
  execSync(`npm install --offline --no-audit ./${tarball}`, { cwd: elsewhere, stdio: "pipe" });
  const installInto = (path) =>
    spawnSync(`npm exec --offline -- many-shapes install --data "${path}"`, {
      cwd: elsewhere,
      shell: true,
      encoding: "utf8",
    });

  expect(installInto(data).status).toBe(0);
  expect(listFiles(join(data, "Data/systems/many-shapes"))).toEqual(listFiles(join(root, "dist")));
  expect(installInto(elsewhere)).toMatchObject({ status: 1, stderr: expect.stringContaining("is not a Foundry data") });
});
