import { shifterOf } from "../models/actors/actor-model";
import { SETTINGS } from "../models/settings";
import { tokensOf } from "../models/tokens";
import { deletion } from "../platform/core";
import { flagsOf, settled, type Source, updateEmbedded, withFlags } from "../platform/documents";
import { SYSTEM_ID } from "../platform/system";
import { despiteWalls } from "../platform/tokens";
import { dress, isWildcard } from "../rules/appearance";
import { type FormData, PLAIN_FORM } from "../rules/form";
import { same } from "../rules/undo";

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
  const { texture, ring, width, height } = token._source;
  const now = { art: { src: texture.src ?? null, ring: ring.subject.texture ?? null }, footprint: { width, height } };
  const before = { art: null, footprint: null, ...flagsOf(token).covered };
  // A token is placed before it has the id that picks among a pattern's files, so it keeps whichever it shows.
  const kept = isWildcard(look.art.src) && look.art.files.find((file) => file === texture.src);
  const wanted = kept ? { ...look, art: { src: kept, files: [] } } : look;
  const { appearance, covered } = dress(now, before, wanted, token.id ?? foundry.utils.randomID());
  if (same(appearance, now) && same(covered, before)) return null;
  // Every part is sent with its memory, so that when two clients race, one of them wins whole.
  return {
    texture: { src: appearance.art.src },
    ring: { subject: { texture: appearance.art.ring } },
    ...appearance.footprint,
    ...(covered.art || covered.footprint ? withFlags({ covered }) : { flags: deletion(SYSTEM_ID) }),
  };
}

/** Dresses tokens with one write to each scene that needs one, and says whether any did. */
export async function dressTokens(tokens: TokenDocument[]): Promise<boolean> {
  const looks = new Map<Actor | null, Look>();
  const scenes = new Map<Scene, Source[]>();
  for (const token of tokens) {
    const { actor, parent } = token;
    if (!looks.has(actor)) looks.set(actor, lookOf(actor));
    const changes = token.isOwner && dressing(token, looks.get(actor));
    if (!changes || !parent) continue;
    if (!scenes.has(parent)) scenes.set(parent, []);
    scenes.get(parent)?.push({ _id: token.id, ...changes });
  }
  const writes = [...scenes].map(([scene, changes]) =>
    updateEmbedded(scene, "Token", changes, settled({ diff: false, animate: false, ...despiteWalls(changes) })),
  );
  return (await Promise.all(writes)).length > 0;
}

export function dressTokensOf(actor: Actor): Promise<boolean> {
  return dressTokens(tokensOf(actor));
}
