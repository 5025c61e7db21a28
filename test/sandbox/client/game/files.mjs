import { PERMISSIONS } from "../../common/storage.mjs";
import { link, roundTrip } from "../link.mjs";

export async function matchFiles(pattern) {
  await roundTrip();
  const expression = pattern
    .replace(/[.+^$()|[\]\\]/g, "\\$&")
    .replace(/\{(.*?)\}/g, (_, choices) => `(${choices.replaceAll(",", "|")})`)
    .replaceAll("?", "[^/]")
    .replaceAll("*", "[^/]*");
  return [...link.state.files].filter((path) => new RegExp(`^${expression}$`).test(path));
}

export async function browse(source, target = "", { wildcard = false, extensions } = {}) {
  if (game.user.role < PERMISSIONS.FILES_BROWSE)
    throw new Error("You do not have permission to browse the host file system!");
  const found = await matchFiles(wildcard ? target : `${target.replace(/\/$/, "")}/*`);
  // Core's icons are in the "public" source; everything else is in "data".
  const inSource = (path) => path.startsWith("icons/") === (source === "public");
  const files = found.filter((path) => inSource(path) && (extensions?.some((ending) => path.endsWith(ending)) ?? true));
  return { target, dirs: [], files: files.map(encodeURI) };
}
