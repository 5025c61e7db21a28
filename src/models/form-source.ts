import type { Source } from "../platform/documents";
import { tokenArt } from "../platform/system";
import { type Change, changesFor } from "../rules/changes";
import type { Ladder, StandardForm } from "../rules/ladder";

/** Foundry's spacing between the sort values of neighbours. */
export const SORT_STEP = 100_000;

/** What differs between making an item in a running game and making one for a compendium. */
export interface Maker {
  localize: (key: string) => string;
  changes: (changes: Change[]) => Source;
  id?: () => string;
}

/** The item for one of a lineage's standard forms. This file runs without Foundry, so that packs are built from it too. */
export function standardFormSource(ladder: Ladder, form: StandardForm, { localize, changes, id }: Maker): Source {
  const { modifiers, ownArt, weapons = [], ...data } = form;
  const text = (key: string): string => localize(`Form.${form.identifier}.${key}`);
  const common = (): Source => ({ ...(id ? { _id: id() } : {}), name: text("name"), img: tokenArt(form.identifier) });
  return {
    ...common(),
    type: "form",
    sort: (ladder.standard.indexOf(form) + 1) * SORT_STEP,
    system: {
      ...data,
      lineage: ladder.lineage,
      art: { src: ownArt ? null : tokenArt(form.identifier), files: [] },
      speech: text("speech"),
      body: text("body"),
      weapons: weapons.map((weapon) => ({ ...weapon, name: localize(`Weapon.${weapon.name}`) })),
    },
    effects: [{ ...common(), transfer: true, ...changes(changesFor(ladder.modifiers, modifiers)) }],
  };
}
