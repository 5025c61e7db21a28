import { refusing } from "../actions/act";
import { admitChanges, admitItems, releaseItems } from "../actions/admit";
import { admitImport } from "../actions/imports";
import { ITEM_MODELS } from "../models/register";
import { isSource, notesOf, sourceOf } from "../platform/documents";
import { notify } from "../platform/notify";
import { tokenArt } from "../platform/system";

/** Whether a write passes a check, telling the user why if it does not. The system's own writes need none. */
async function passes(options: object, check: () => Promise<void>): Promise<boolean> {
  if (notesOf(options).settled) return true;
  const { refused } = await refusing(() => check().then(() => ({ ok: true, refused: null })));
  if (refused) notify("warn", refused);
  return !refused;
}

export class ManyShapesItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = data?.type ?? "";
    return type in ITEM_MODELS ? { img: tokenArt(type) } : super.getDefaultArtwork(data);
  }

  static override async fromImport(...args: Parameters<typeof Item.fromImport>): Promise<Item.Implementation> {
    admitImport(sourceOf(args[0]));
    return super.fromImport(...args);
  }

  /** A batch is judged whole, so one bad form in a folder adds none of them. */
  protected static override async _preCreateOperation(
    items: Item.Implementation[],
    operation: Item.Database.PreCreateOperation,
    user: User.Stored,
  ): Promise<boolean> {
    const allowed = await super._preCreateOperation(items, operation, user);
    return allowed !== false && passes(operation, () => admitItems(items));
  }

  protected static override async _preDeleteOperation(
    items: Item.Stored[],
    operation: Item.Database.PreDeleteOperation,
    user: User.Stored,
  ): Promise<boolean> {
    const allowed = await super._preDeleteOperation(items, operation, user);
    return allowed !== false && passes(operation, () => releaseItems(items));
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Stored,
  ): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { system } = sourceOf(changes);
    const imported = sourceOf(options).recursive === false;
    return !isSource(system) || passes(options, () => admitChanges(this, system, imported));
  }
}
