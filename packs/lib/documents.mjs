// What the packs' documents are made of.
import { core13Changes } from "../../src/platform/effect-modes";
import { SYSTEM_ID, tokenArt } from "../../src/platform/system";
import { SORT_STEP } from "../../src/models/form-source";
import { changesFor } from "../../src/rules/changes";
import { stableId } from "../../tools/build/identify.mjs";

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export const escape = (text) => String(text).replace(/[&<>]/g, (mark) => ENTITIES[mark]);

export const paragraphs = (...texts) => texts.map((text) => `<p>${escape(text)}</p>`).join("");

/** The build's `localize`, for keys as `src` writes them. */
export const translator = (localize) => (key, data) => localize(`MANYSHAPES.${key}`, data);

/** An effect as core 13 saves one, since that is what core 14 knows how to migrate. */
export const nativeChanges = (changes) => ({ type: "base", system: {}, changes: core13Changes(changes) });

/** An item's effect. `values` are by modifier id, and a misspelt one stops the build. */
export function effect({ name, art, modifiers, values, part }) {
  const unknown = Object.keys(values).find((key) => !modifiers.some(({ id }) => id === key));
  if (unknown) throw new Error(`The effect "${name}" has no modifier called ${unknown}.`);
  return {
    name,
    img: tokenArt(art),
    transfer: true,
    ...nativeChanges(changesFor(modifiers, values)),
    ...(part && { flags: { [SYSTEM_ID]: { part } } }),
  };
}

export const inOrder = (documents) => documents.map((source, at) => ({ ...source, sort: (at + 1) * SORT_STEP }));

/** A pack's documents from `{ folder name: documents }`, with the folders. Everything keeps the order given. */
export function inFolders(type, groups) {
  return Object.entries(groups).flatMap(([name, documents], at) => {
    const _id = stableId(`${type} folder`, name);
    const folder = { _id, name, type, sorting: "m", sort: (at + 1) * SORT_STEP };
    return [folder, ...inOrder(documents).map((source) => ({ ...source, folder: _id }))];
  });
}
