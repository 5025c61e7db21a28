import { modelOf, shifterOf } from "../models/actors/actor-model";
import { FRENZY } from "../models/register";
import { createEmbedded, deleteEmbedded, flagsOf, settled, withFlags } from "../platform/documents";
import { statusSource } from "../platform/effects";

/** The statuses that an actor's play state calls for. */
export function statusesOf(actor: Actor): string[] {
  return [modelOf(actor)?.stored.felled ?? "", shifterOf(actor)?.frenzied ? FRENZY : ""].filter(Boolean);
}

/** Makes the icons that mirror the play state match it, and says whether that took a write. Those set by hand stay. */
export async function mirrorStatuses(actor: Actor): Promise<boolean> {
  const missing = new Set(statusesOf(actor));
  const stale = actor.effects.filter(
    (effect) =>
      !!flagsOf(effect).mirrored && (effect.disabled || ![...effect.statuses].some((id) => missing.delete(id))),
  );
  await deleteEmbedded(actor, "ActiveEffect", stale, settled());
  const sources = await Promise.all(
    [...missing].map(async (id) => {
      const { flags } = withFlags({ mirrored: true });
      return { ...(await statusSource(id)), flags: { ...flags, core: { overlay: id === "dead" } } };
    }),
  );
  await createEmbedded(actor, "ActiveEffect", sources, settled());
  return stale.length + sources.length > 0;
}
