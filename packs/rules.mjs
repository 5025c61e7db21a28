import { inOrder, translator } from "./lib/documents.mjs";
import { calatinPage, shapesPage } from "./rules/calatin.mjs";
import { crossoverPage, startPage } from "./rules/shared.mjs";
import { garouPage, urathaPage } from "./rules/werewolves.mjs";

/** Foundry's CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML. */
const HTML = 1;

const PAGES = {
  "Start here": startPage,
  Garou: garouPage,
  Uratha: urathaPage,
  "Calatin-style magi": calatinPage,
  Shapes: shapesPage,
  "Fights between lineages": crossoverPage,
};

export default function rules({ localize }) {
  const pages = Object.entries(PAGES).map(([name, page]) => ({
    name,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: HTML, content: page(translator(localize)).join("") },
  }));
  return [{ name: "Rules of Many Shapes", pages: inOrder(pages) }];
}
