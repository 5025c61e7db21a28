import { creatureOf } from "../models/actors/actor-model";
import type { Victim } from "../models/card-model";
import type { Creature } from "../rules/creature";
import { LIMITS } from "../rules/numbers";
import { WORST } from "../rules/track";

/** Someone to be hit, under the name and picture of the token that was targeted. */
export interface Target {
  actor: Actor;
  name: string;
  img: string;
  hidden?: boolean;
}

/** The actors behind these tokens, once each. */
export function targetsOf(tokens: Iterable<TokenDocument>): Target[] {
  const targets = new Map<Actor, Target>();
  for (const { actor, name, texture, hidden } of tokens) {
    if (actor && creatureOf(actor)) targets.set(actor, { actor, name, img: texture.src ?? "", hidden });
  }
  return [...targets.values()];
}

export function victimOf({ actor, name, img }: Target, creature: Creature): Victim {
  const { game, spirit } = creature.guard;
  const held = creature.soakable({ amount: LIMITS.hit, rank: WORST, silver: false });
  return { id: foundry.utils.randomID(), actor: actor.uuid, name, img, game, spirit, held };
}
