import { creatureOf, shifterOf } from "../models/actors/actor-model";
import type { Witnesses } from "../models/card-model";
import { sceneOf } from "../models/tokens";
import { Extra } from "../rules/extra";

/** The ordinary people on an actor's scene, if its form causes Delirium or Lunacy. */
export function witnessesOf(actor: Actor): Witnesses | undefined {
  const dread = shifterOf(actor)?.dread;
  if (!dread) return undefined;
  const people = (sceneOf(actor)?.tokens.contents ?? []).flatMap((token) => {
    const creature = creatureOf(token.actor);
    if (!(creature instanceof Extra && creature.ordinary)) return [];
    return { name: token.name, willpower: dread.modifier === null ? null : creature.traits.willpower + dread.modifier };
  });
  return { kind: dread.kind, people };
}
