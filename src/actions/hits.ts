import { creatureOf } from "../models/actors/actor-model";
import { type CardHit, cardOf } from "../models/card-model";
import { actorFromUuid, update } from "../platform/documents";
import type { Creature } from "../rules/creature";
import { hitName } from "../rules/crossover";
import { phrase, Refusal, refuseIf } from "../rules/text";
import { badHit, type Hit } from "../rules/wounds";
import { mustBeGM, refusing, type Verdict } from "./act";
import { postCard, visibilityFor } from "./cards";
import { harm } from "./harm";
import { type Target, victimOf } from "./targets";
import { closed, superseded, ticketOf } from "./tickets";

/** A hit in each target's own terms, which waits on its card for the target's owner. Players can hit only their own. */
export function dealHits(hits: (Target & { hit: Hit })[]): Promise<Verdict> {
  return refusing(async () => {
    if (!hits.every(({ actor }) => actor.isOwner)) mustBeGM();
    const dealt = hits.flatMap(({ hit, ...target }): CardHit[] => {
      refuseIf(badHit(hit));
      const creature = creatureOf(target.actor);
      return creature ? [{ ...victimOf(target, creature), ...hit, steps: [] }] : [];
    });
    if (!dealt.length) throw new Refusal(phrase("Refused.noTargets"));
    // A public card would give a hidden token away, unless a player owns it and must take the hit.
    const secret = hits.flatMap(({ actor, hidden }) => (hidden && visibilityFor(actor) === "gm" ? actor.uuid : []));
    for (const visibility of ["public", "gm"] as const) {
      const shown = dealt.filter(({ actor }) => secret.includes(actor) === (visibility === "gm"));
      if (shown.length) await postCard({ heading: "hit", hits: shown }, { visibility });
    }
    return { ok: true, refused: null };
  });
}

/** The hit as the card has it now, and its victim. Nothing is taken from the button that was clicked but the id. */
function hitOn(message: ChatMessage, id: string): { hit: CardHit; actor: Actor } {
  const hit = cardOf(message)?.hits.find((each) => each.id === id);
  if (!hit) throw new Refusal(phrase("Refused.badCard"));
  if (superseded(message, id)) throw new Refusal(phrase("Refused.rerolled"));
  const actor = actorFromUuid(hit.actor);
  if (!actor) throw new Refusal(phrase("Refused.gone", { actor: hit.name }));
  return { hit, actor };
}

/** The most Soak Tokens that a card's hit may be met with. */
export function soakOffered(hit: CardHit, victim: Creature): number {
  return Math.min(hit.held, victim.soakable(hit));
}

export function landHit(message: ChatMessage, id: string, soak: number): Promise<Verdict> {
  return refusing(() => {
    const { hit, actor } = hitOn(message, id);
    if (soak > hit.held) throw new Refusal(phrase("Refused.heldThen", { held: hit.held }));
    return harm(actor, hit, soak, ticketOf(message, id));
  });
}

/** Lands the newest hit that waits for an actor on these cards. */
export function landWaitingHit(actor: Actor, messages: ChatMessage[], soak: number): Promise<Verdict> {
  return refusing(() => {
    for (const message of messages.toReversed()) {
      const waits = ({ actor: uuid, id }: CardHit): boolean =>
        uuid === actor.uuid && !closed(actor, ticketOf(message, id)) && !superseded(message, id);
      const hit = message.isContentVisible && cardOf(message)?.hits.find(waits);
      if (hit) return landHit(message, hit.id, soak);
    }
    throw new Refusal(phrase("Refused.noHit", { actor: actor.name }));
  });
}

/** Edits a hit that has not landed. It writes to the card, so it is for the card's author or a GM. */
export function amendHit(message: ChatMessage, id: string, changes: Partial<Hit>): Promise<Verdict> {
  return refusing(async () => {
    if (!message.isAuthor) mustBeGM();
    const { hit, actor } = hitOn(message, id);
    refuseIf(closed(actor, ticketOf(message, id)));
    const edited = hit.steps.some(({ key }) => key === "Convert.edited")
      ? []
      : [phrase("Convert.edited", { from: hitName(hit.game, hit) })];
    const amended = { ...hit, ...changes, steps: [...hit.steps, ...edited] };
    refuseIf(badHit(amended));
    await update(message, { system: { hits: cardOf(message)?.hits.map((each) => (each.id === id ? amended : each)) } });
    return { ok: true, refused: null };
  });
}
