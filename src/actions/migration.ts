import { FORMAT, FORMATS } from "../models/formats";
import { SETTINGS } from "../models/settings";
import { isSource, type Source } from "../platform/documents";
import { t } from "../platform/language";
import { notify } from "../platform/notify";
import { contentsOf, deltaOf, rewrite } from "../platform/rewrite";
import { SYSTEM_ID } from "../platform/system";

const STAMP = `flags.${SYSTEM_ID}.format`;

/** Brings one document's data to the present format. Returns false if an earlier run has done so. */
function upgrade(source: Source, type: string | undefined, documentName: "Actor" | "Item"): boolean {
  const from = Math.max(SETTINGS.format.value, Number(foundry.utils.getProperty(source, STAMP)) || 0);
  if (from >= FORMAT) return false;
  source.type = type;
  for (const step of FORMATS.slice(from).flat()) {
    step(source, documentName);
    // A token's delta also lists the items that were deleted from it, which have no type.
    for (const item of [source.items].flat()) if (isSource(item) && item.type) step(item, "Item");
  }
  delete source.type;
  foundry.utils.setProperty(source, STAMP, FORMAT);
  return true;
}

/** One write holds the new data and its stamp, so a document is never half done, nor done twice. */
async function migrate(document: Actor | Item | TokenDocument): Promise<boolean> {
  if (document instanceof TokenDocument) {
    const delta = deltaOf(document);
    const follows = [delta.system, delta.items, delta.effects].every((own) => !Object.keys(own ?? {}).length);
    return follows || !upgrade(delta, document.baseActor?.type, "Actor") || rewrite(document, { delta });
  }
  const contents = contentsOf(document);
  return !upgrade(contents, document.type, document.documentName) || rewrite(document, contents);
}

/** The world is stamped last, and only if every document was written, so that the next start takes up the rest. */
export async function migrateWorld(): Promise<void> {
  if (!game.user.isActiveGM || SETTINGS.format.value >= FORMAT) return;
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  const documents = [...game.actors, ...game.items, ...tokens];
  const failed: string[] = [];
  if (documents.length) {
    const progress = ui.notifications.info(t("World.migrating", { format: FORMAT }), {
      progress: true,
      console: false,
    });
    for (const [at, document] of documents.entries()) {
      if (!(await migrate(document).catch(console.error))) failed.push(document.name);
      progress.update({ pct: (at + 1) / documents.length });
    }
  }
  if (failed.length) notify("error", t("World.unfinished", { names: failed }));
  else await SETTINGS.format.set(FORMAT);
}
