import { GENERAL_FORM_IDS } from "../src/rules/calatin/shape";
import { inFolders, translator } from "./lib/documents.mjs";
import { shapeItem } from "./lib/shapes.mjs";
import { SHAPES } from "./tables/shapes.mjs";

export default function shapes({ localize }) {
  const t = translator(localize);
  const itemsOf = (id) => SHAPES.filter(({ generalForm }) => generalForm === id).map((row) => shapeItem(row));
  return inFolders("Item", Object.fromEntries(GENERAL_FORM_IDS.map((id) => [t(`GeneralForm.${id}`), itemsOf(id)])));
}
