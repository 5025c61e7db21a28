import { creatureOf } from "../models/actors/actor-model";
import { SETTINGS } from "../models/settings";
import { update, withFlags } from "../platform/documents";
import type { Phase } from "../rules/sky";
import { phrase } from "../rules/text";
import type { Aura } from "../rules/world";
import { act, actOnAll, mustBeGM, refusing, type Verdict } from "./act";
import { visibilityFor } from "./cards";

function asGM(work: () => Promise<unknown>): Promise<Verdict> {
  return refusing(async () => {
    mustBeGM();
    await work();
    return { ok: true, refused: null };
  });
}

/** Ends the scene of play for the actors of these tokens or combatants. Players hear only of their own. */
export function endScene(present: { actor: Actor | null }[]): Promise<Verdict> {
  const actors = present.flatMap(({ actor }) => (actor && creatureOf(actor) ? actor : []));
  return asGM(async () => {
    for (const visibility of ["public", "gm"] as const) {
      await actOnAll(
        actors.filter((actor) => visibilityFor(actor) === visibility),
        "sceneEnded",
        (actor, options) =>
          act(actor, (read) => {
            const creature = read().creature();
            creature.endScene();
            return { ...options, creature, title: phrase("Title.rested"), card: "ifEventful" };
          }),
        visibility,
      );
    }
  });
}

/** Puts the present moment in the middle of a phase. The moon moves on from there, unless it is pinned. */
export function setMoon(phase: Phase, pinned = SETTINGS.moon.value.pinned): Promise<Verdict> {
  return asGM(() => SETTINGS.moon.set({ phase, pinned, time: game.time.worldTime }));
}

export function setAura(scene: Scene, aura: Aura): Promise<Verdict> {
  return asGM(() => update(scene, withFlags({ aura })));
}
