import { LADDERS } from "../src/rules/ladders";
import { inFolders, translator } from "./lib/documents.mjs";
import { formsOf } from "./lib/ladders.mjs";
import { WEREBEAR_LADDER } from "./tables/werebear.mjs";

export default function forms({ localize }) {
  const t = translator(localize);
  const standard = Object.values(LADDERS).map((ladder) => [t(`Game.${ladder.lineage}`), formsOf(ladder, t)]);
  return inFolders("Item", { ...Object.fromEntries(standard), "Were-bear (an example)": formsOf(WEREBEAR_LADDER, t) });
}
