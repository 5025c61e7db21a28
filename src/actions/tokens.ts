import { shifterOf } from "../models/actors/actor-model";
import { SETTINGS } from "../models/settings";
import { tokensOf } from "../models/tokens";
import { deletion } from "../platform/core";
import { flagsOf, settled, type Source, updateEmbedded, withFlags, type WriteOptions } from "../platform/documents";
import { SYSTEM_ID } from "../platform/system";
import { footprintOf, freeResize } from "../platform/tokens";
import { dress, isWildcard } from "../rules/appearance";
import { type FormData, PLAIN_FORM } from "../rules/form";
import { same } from "../rules/undo";
import { moveFor } from "./token-position";

type Look = Pick<FormData, "art" | "footprint">;

function lookOf(actor: Actor | null): Look {
  const { art, footprint } = shifterOf(actor)?.look ?? PLAIN_FORM;
  return {
    art: SETTINGS.tokenArt.value ? art : PLAIN_FORM.art,
    footprint: SETTINGS.tokenFootprint.value ? footprint : null,
  };
}

/** The update that makes a token match its actor, unless it does already. */
export function dressing(token: TokenDocument, look = lookOf(token.actor)): Source | null {
  const { texture, ring } = token._source;
  const now = { art: { src: texture.src ?? null, ring: ring.subject.texture ?? null }, footprint: footprintOf(token) };
  const before = { art: null, footprint: null, ...flagsOf(token).covered };
  // A token is placed before it has the id that picks among a pattern's files, so it keeps whichever it shows.
  const kept = isWildcard(look.art.src) && look.art.files.find((file) => file === texture.src);
  const wanted = kept ? { ...look, art: { src: kept, files: [] } } : look;
  const { appearance, covered } = dress(now, before, wanted, token.id ?? foundry.utils.randomID());
  if (same(appearance, now) && same(covered, before)) return null;
  const { move, displaced } = moveFor(token, appearance.footprint);
  // Every part is sent with its memory, so that when two clients race, one of them wins whole.
  return {
    texture: { src: appearance.art.src },
    ring: { subject: { texture: appearance.art.ring } },
    ...appearance.footprint,
    ...move,
    ...(covered.art || covered.footprint ? withFlags({ covered, displaced }) : { flags: deletion(SYSTEM_ID) }),
  };
}

/** Updates the tokens that this user owns, with one write to each scene that needs one, and says whether any did. */
export async function updateTokens(
  tokens: TokenDocument[],
  changesTo: (token: TokenDocument) => Source | null,
  optionsFor: (changes: Source[]) => WriteOptions = () => ({}),
): Promise<boolean> {
  const scenes = new Map<Scene, Source[]>();
  for (const token of tokens) {
    const changes = token.isOwner && changesTo(token);
    if (!changes || !token.parent) continue;
    if (!scenes.has(token.parent)) scenes.set(token.parent, []);
    scenes.get(token.parent)?.push({ _id: token.id, ...changes });
  }
  const writes = [...scenes].map(([scene, changes]) =>
    updateEmbedded(scene, "Token", changes, settled(optionsFor(changes))),
  );
  return (await Promise.all(writes)).length > 0;
}

export function dressTokens(tokens: TokenDocument[]): Promise<boolean> {
  const actors = new Set(tokens.map(({ actor }) => actor));
  const looks = new Map([...actors].map((actor) => [actor, lookOf(actor)]));
  return updateTokens(
    tokens,
    (token) => dressing(token, looks.get(token.actor)),
    (changes) => ({ diff: false, animate: false, ...freeResize(changes) }),
  );
}

export function dressTokensOf(actor: Actor): Promise<boolean> {
  return dressTokens(tokensOf(actor));
}
