import type { Source } from "./documents";
import { itemFromUuid } from "./packs";

/** An item that is saved nowhere, with every default filled in. */
export function draftItem(source: Source): Item {
  return new Item.implementation(foundry.utils.deepClone(source) as unknown as Item.CreateData);
}

/** The items in a folder and the folders inside it, in their order. A compendium's folder lists only index entries. */
export async function itemsIn(folder: Folder): Promise<Item[]> {
  const entries = [folder, ...folder.getSubfolders(true)].flatMap(({ contents }) => contents as { uuid: string }[]);
  const items = await Promise.all(entries.map(({ uuid }) => itemFromUuid(uuid)));
  return items.filter((item) => item !== null).sort((a, b) => a.sort - b.sort);
}
