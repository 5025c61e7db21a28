import { cannotReroll } from "../../actions/reroll";
import type { CardOffer } from "../../actions/offers";
import { closed, rerollTicket } from "../../actions/tickets";
import { latestAction } from "../../actions/undo";
import type { Report } from "../../models/card-model";
import { actorFromUuid } from "../../platform/documents";
import { activeLines } from "../../rules/check";
import { GAMES } from "../../rules/games";
import { mayKnow } from "./sight";

export interface ReportView extends Pick<Report, "actor"> {
  /** It has a button that a change to its actor can take away or bring back. */
  live: boolean;
  [more: string]: unknown;
}

/** The context of the partial `cards/report`. */
export function reportView(message: ChatMessage, report: Report, at: number, offers: CardOffer[]): ReportView {
  const actor = actorFromUuid(report.actor);
  const owned = actor?.isOwner ? actor : null;
  const known = mayKnow(actor);
  const undo = owned && report.action === latestAction(owned) && report.action;
  const rolls = report.rolls.map((roll, rollAt) => {
    const { pooled, reroll } = GAMES[roll.check.game];
    const rerollable = owned && !cannotReroll(message, roll);
    return {
      ...roll,
      pooled,
      rerollable,
      lines: known && activeLines(roll.check),
      reroll: rerollable && !closed(owned, rerollTicket(message, at, rollAt)) && reroll,
    };
  });
  return {
    ...report,
    known,
    undo,
    rolls,
    offers,
    live: !!undo || offers.length > 0 || rolls.some(({ rerollable }) => rerollable),
    lineage: actor?.type,
    botched: rolls.some(({ result }) => result.grade === "botch"),
  };
}
