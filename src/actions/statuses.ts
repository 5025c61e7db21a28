import { modelOf, shifterOf } from "../models/actors/actor-model";
import { FRENZY } from "../models/register";
import { createEmbedded, deleteEmbedded, flagsOf, settled, withFlags } from "../platform/documents";
import { statusSource } from "../platform/effects";

/** Makes the status icons that mirror the play state match it. Statuses set by hand are left alone. */
export async function mirrorStatuses(actor: Actor): Promise<void> {
  const felled = modelOf(actor)?.stored.felled;
  const missing = new Set<string>([...(felled ? [felled] : []), ...(shifterOf(actor)?.frenzied ? [FRENZY] : [])]);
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
}
