import { list, opaque, type Schema, words } from "../platform/fields";
import { Model } from "../platform/model";
import type { Check, GameId, Result } from "../rules/check";
import type { Blow } from "../rules/crossover";
import type { StatChange } from "../rules/forecast";
import type { Offer } from "../rules/ledger";
import type { Dread } from "../rules/shifter";
import type { Phrase, Text } from "../rules/text";
import type { Hit } from "../rules/wounds";

/** The target of a hit, as it was when the hit was dealt. */
export interface Victim {
  /** The hit's id. A reroll keeps it, so that the hit lands once whichever card is clicked. */
  id: string;
  actor: string;
  name: string;
  img: string;
  game: GameId;
  spirit: boolean;
  /** The Soak Tokens held then. A card left open never offers more. */
  held: number;
}

/** Whether it has landed is not here: the victim's owner cannot write to the card, so that is read from the victim. */
export interface CardHit extends Victim, Hit {
  /** How it was converted, limited or edited. */
  steps: Phrase[];
}

export interface CardRoll {
  check: Check;
  result: Result;
  /** For an attack. */
  blow?: Blow;
  victim?: Victim;
  /** It is a reroll already. */
  rerolled?: boolean;
}

export interface Witnesses {
  kind: Dread["kind"];
  /** `willpower` is the effective one, where the game has such a rule. */
  people: { name: string; willpower: number | null }[];
}

/** What one action did to one actor. */
export interface Report {
  actor: string;
  name: string;
  img: string;
  /** The action's id, if it can be undone. */
  action: string;
  /** The outcome, in a few words. */
  title: Text;
  tone: "good" | "bad" | "plain";
  /** How it was done: the route, and the action that it took. */
  details: Text[];
  rolls: CardRoll[];
  changes: StatChange[];
  events: Phrase[];
  offers: Offer[];
  /** For the GM's eyes. */
  witnesses?: Witnesses;
  /** What the Storyguide said that a botch does. */
  ruling?: string;
}

export interface CardData {
  /** The key under `Card` of a heading for a card that is not one actor's report. */
  heading: string;
  reports: Report[];
  hits: CardHit[];
}

/** A card is data, which each client renders in its own language and for its own user's rights. */
export class CardModel extends Model<CardData, ChatMessage> {
  static override defineSchema(): Schema<CardData> {
    return { heading: words(), reports: list(opaque<Report>()), hits: list(opaque<CardHit>()) };
  }
}
export interface CardModel extends CardData {}

export function cardOf(message: ChatMessage): CardModel | null {
  const system: unknown = message.system;
  return system instanceof CardModel ? system : null;
}
