import type { GameId } from "./check";
import { severityName } from "./games";
import { LIMITS, sum } from "./numbers";
import { type Phrase, phrase } from "./text";
import { clear, conditionOf, fit, mark, ofRank, RANKS, type Status, type Track } from "./track";

/** A hit in its victim's own terms. */
export interface Hit {
  amount: number;
  rank: number;
  silver: boolean;
}

/** What is wrong with a hit's numbers, which may have come from a macro or from a card that someone edited. */
export function badHit({ amount, rank }: Hit): Phrase | null {
  if (amount > LIMITS.hit) return phrase("Refused.hitTooLarge", { amount, limit: LIMITS.hit });
  return Number.isInteger(amount) && amount >= 0 && RANKS.some((each) => each === rank)
    ? null
    : phrase("Refused.badHit");
}

export function badCount(count: number): Phrase | null {
  return Number.isInteger(count) && count >= 0 ? null : phrase("Refused.badCount", { count: String(count) });
}

/** One box of a wound track, as it is drawn. */
export interface Box {
  /** The rank of the wound in it, or null when it is clear. */
  rank: number | null;
  /** What is in it, or what it stands for. */
  label: Phrase;
  /** It comes from the form. */
  extra: boolean;
}

/** A view onto the wounds in a play state. Its methods change that state, and return what to report. */
export interface Wounds {
  /** Falls with any healing. */
  readonly burden: number;
  /** Wounds past the end of the track, which must heal before a box is clear. */
  readonly excess: number;
  readonly condition: Status | null;
  boxes(nativeBoxes?: number): Box[];
  take(amount: number, rank: number): Phrase;
  /** Marks this many more boxes, as lightly as can be. */
  graze(boxes: number): Phrase;
  /** Clears wounds of one rank, or else the lightest, and says how many there were to clear. */
  heal(amount: number, rank?: number): number;
  /** Carries back the wounds that no longer fit. */
  fit(): Phrase | null;
}

/** The track that both werewolves use, over counts that each stores under its own names. */
export class TrackWounds<Name extends string> implements Wounds {
  readonly excess = 0;

  constructor(
    private readonly counts: Record<Name, number>,
    private readonly names: readonly Name[],
    private readonly game: GameId,
    private readonly size: number,
  ) {}

  get track(): Track {
    return this.names.map((name) => this.counts[name]);
  }

  set track(track: Track) {
    for (const [rank, name] of this.names.entries()) this.counts[name] = track[rank] ?? 0;
  }

  get burden(): number {
    return sum(this.track.map((count, rank) => count * (rank + 1)));
  }

  get condition(): Status | null {
    return conditionOf(this.track, this.size);
  }

  boxes(nativeBoxes = this.size): Box[] {
    const track = fit(this.track, this.size);
    const boxes: Box[] = [];
    const add = (rank: number | null, label: Phrase, count = 0): void => {
      for (let left = count; left > 0; left--) boxes.push({ rank, label, extra: boxes.length >= nativeBoxes });
    };
    for (const rank of RANKS.toReversed()) add(rank, severityName(this.game, rank), track[rank]);
    add(null, phrase("Wound.clear"), this.size - boxes.length);
    return boxes;
  }

  take(amount: number, rank: number): Phrase {
    return this.takeMixed(ofRank(rank, amount));
  }

  takeMixed(points: Track): Phrase {
    this.track = mark(this.track, points, this.size);
    return phrase("Event.wounded", { wounds: this.describe(points) });
  }

  graze(boxes: number): Phrase {
    return this.take(boxes, 0);
  }

  heal(amount: number, rank?: number): number {
    const { track } = this;
    this.track =
      rank === undefined
        ? clear(track, amount)
        : track.map((count, each) => (each === rank ? Math.max(0, count - amount) : count));
    return sum(track) - sum(this.track);
  }

  fit(): Phrase | null {
    if (sum(this.track) <= this.size) return null;
    this.track = fit(this.track, this.size);
    return phrase("Event.overflow", { wounds: this.describe(this.track) });
  }

  private describe(track: Track): Phrase[] {
    return RANKS.toReversed().flatMap((rank) => {
      const amount = track[rank];
      return amount ? phrase("Wound.amount", { amount, severity: severityName(this.game, rank) }) : [];
    });
  }
}
