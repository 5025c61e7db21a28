import type { CardData, CardHit, Report } from "../models/card-model";
import { chosenVisibility, createMessage, type Visibility } from "../platform/chat";
import { actorFromUuid } from "../platform/documents";
import { say, t } from "../platform/language";
import type { Text } from "../rules/text";

export interface Posting {
  /** Who speaks. With none, the user does. */
  actor?: Actor;
  dice?: Roll[];
  /** The user's own choice, unless given. */
  visibility?: Visibility;
}

/** A report on an actor, with nothing in it but what is given. */
export function reportOn(actor: Actor, title: Text, more?: Partial<Report>): Report {
  const blank = {
    action: "",
    tone: "plain",
    details: [],
    rolls: [],
    changes: [],
    events: [],
    offers: [],
  } satisfies Partial<Report>;
  return { actor: actor.uuid, name: actor.token?.name ?? actor.name, img: actor.img ?? "", title, ...blank, ...more };
}

/** For a card that no one chose to post. Its roll mode must not hide it from its owner, nor show players the GM's foes. */
export function visibilityFor(actor: Actor | null): Visibility {
  return actor?.hasPlayerOwner ? "public" : "gm";
}

/**
 * The card's gist as plain paragraphs, for an exported log and for a world that no longer has this system's code.
 * Foundry rolls whatever a new message has in double brackets, which a name may.
 */
function gistOf({ heading, reports }: CardData): string {
  const lines = reports.flatMap(({ title, details, events }) => [title, ...details, ...events].map(say));
  return [...(heading ? [t(`Card.${heading}`)] : []), ...lines]
    .map((line) => `<p>${foundry.utils.escapeHTML(line).replaceAll("[", "&#91;")}</p>`)
    .join("");
}

/** Whether a card in this mode would keep a hit from whoever must take it. Such a hit gets a card of its own. */
function hiddenFromOwner({ actor }: CardHit, mode: Visibility): boolean {
  return visibilityFor(actorFromUuid(actor)) === "public" ? mode !== "public" : mode === "self" && !game.user.isGM;
}

export async function postCard(card: Partial<CardData>, { actor, dice = [], visibility }: Posting = {}): Promise<void> {
  const { heading = "", reports = [], hits = [] } = card;
  const mode = visibility ?? chosenVisibility();
  const apart = hits.filter((hit) => hiddenFromOwner(hit, mode));
  // A reroll replaces only a hit that is on its own card.
  for (const { check, victim } of reports.flatMap(({ rolls }) => rolls))
    if (apart.some(({ id }) => id === victim?.id)) check.rerollable = false;
  const system = { heading, reports, hits: hits.filter((hit) => !apart.includes(hit)) };
  const speaker = actor ? ChatMessage.implementation.getSpeaker({ actor }) : { alias: game.user.name };
  // Dice So Nice animates a message's rolls.
  const thrown = dice.length ? { rolls: dice, sound: CONFIG.sounds.dice } : {};
  await createMessage({ type: "card", system, speaker, content: gistOf(system), ...thrown }, mode);
  for (const hit of apart)
    await postCard(
      { heading: "hit", hits: [{ ...hit, steps: [] }] },
      { visibility: visibilityFor(actorFromUuid(hit.actor)) },
    );
}
