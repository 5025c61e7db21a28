import { ITEM_MODELS } from "../models/register";
import { tokenArt } from "../platform/system";

export class ManyShapesItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = data?.type ?? "";
    return type in ITEM_MODELS ? { img: tokenArt(type) } : super.getDefaultArtwork(data);
  }
}
