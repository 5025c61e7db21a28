// node tools/package.mjs [--repository OWNER/NAME] [--tag TAG] [--out DIR]
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { strToU8, unzipSync, zipSync } from "fflate";
import { build } from "./build.mjs";
import { command, Problem } from "./lib/command.mjs";
import { listFiles, readJson, ROOT, SYSTEM_ID, typedPath } from "./lib/project.mjs";

const ZIP = `${SYSTEM_ID}.zip`;
const LEVELDB_SCRATCH = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

function checkVersions(root, version, tag) {
  const others = { "package.json": readJson(join(root, "package.json")).version, "the tag": tag.replace(/^v/, "") };
  for (const [where, other] of Object.entries(others)) {
    if (other !== version) throw new Problem(`The version is ${version} in system.json but ${other} in ${where}.`);
  }
}

function addresses(server, repository, tag) {
  if (!repository) return {};
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository))
    throw new Problem(`The repository must be OWNER/NAME, not ${repository}.`);
  const url = `${server}/${repository}`;
  // Foundry looks for updates at `manifest`, so that follows the latest release while `download` stays with this one.
  return {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP}`,
  };
}

function namedPaths(manifest) {
  return [
    ...["esmodules", "scripts", "license", "readme", "changelog", "background"].flatMap((key) => manifest[key] ?? []),
    ...(manifest.styles ?? []).map((style) => style.src),
    ...(manifest.languages ?? []).map((language) => language.path),
    ...(manifest.media ?? []).flatMap((media) => [media.url, media.thumbnail]),
    ...manifest.packs.flatMap((pack) => [`${pack.path ?? `packs/${pack.name}`}/CURRENT`, pack.banner]),
  ]
    .filter((path) => path && !URL.canParse(path))
    .map((path) => path.replace(`systems/${SYSTEM_ID}/`, ""));
}

// A build of its own, since Foundry may have written to the packs of a linked dist.
async function builtFiles(root) {
  const out = mkdtempSync(join(tmpdir(), "many-shapes-release-"));
  try {
    await build({ root, out });
    const paths = listFiles(out).filter((path) => !LEVELDB_SCRATCH.test(path));
    return Object.fromEntries(paths.map((path) => [path, readFileSync(join(out, path))]));
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

/** Builds the zip and manifest that Foundry installs from. Resolves to their paths, `{ zip, manifest }`. */
export async function packageRelease({ root = ROOT, out, server = "https://github.com", repository, tag } = {}) {
  const source = readJson(join(root, "system.json"));
  out ??= join(root, "release");
  tag ??= `v${source.version}`;
  checkVersions(root, source.version, tag);
  const text = `${JSON.stringify({ ...source, ...addresses(server, repository, tag) }, null, 2)}\n`;

  const archive = zipSync({ ...(await builtFiles(root)), "system.json": strToU8(text) });
  const inside = unzipSync(archive);
  const missing = namedPaths(source).filter((path) => !(path in inside));
  if (missing.length > 0) throw new Problem(`system.json names ${missing.join(", ")}, which the zip lacks.`);

  const paths = { zip: join(out, ZIP), manifest: join(out, "system.json") };
  if (paths.manifest === join(root, "system.json")) throw new Problem("Name a folder other than the project's root.");
  mkdirSync(out, { recursive: true });
  writeFileSync(paths.zip, archive);
  writeFileSync(paths.manifest, text);
  return paths;
}

await command(import.meta.url, async () => {
  const { env } = process;
  const text = { type: "string" };
  const { values } = parseArgs({ options: { repository: text, tag: text, out: text } });
  const repository = values.repository ?? env.GITHUB_REPOSITORY;
  const tag = values.tag ?? (env.GITHUB_REF_TYPE === "tag" ? env.GITHUB_REF_NAME : undefined);
  const paths = await packageRelease({ out: typedPath(values.out), server: env.GITHUB_SERVER_URL, repository, tag });
  console.log(`Wrote ${paths.zip} and ${paths.manifest}.`);
  if (!repository) console.log("The manifest has no download address. Give --repository OWNER/NAME to add one.");
});
