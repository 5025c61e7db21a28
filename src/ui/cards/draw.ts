import { type CardOffer, offersOn } from "../../actions/offers";
import { cardOf } from "../../models/card-model";
import { keepingFocus } from "../common/focus";
import { renderTemplate } from "../common/templates";
import { hitView } from "./hit-view";
import { reportView } from "./report-view";

const drawn = new WeakMap<HTMLElement, string>();

/** The context of the template `cards/card`, and the actors whose changes can alter it. */
function cardView(message: ChatMessage): { watched: string[]; [more: string]: unknown } {
  const card = cardOf(message);
  if (!card || !message.isContentVisible) return { watched: [], notice: "private" };
  const { isGM } = game.user;
  const offers = offersOn(message).filter(({ actor, offer }) => (offer.gmOnly ? isGM : actor.isOwner));
  const offersFrom = (place: number | string): CardOffer[] => offers.filter(({ origin }) => origin === place);
  const reports = card.reports.map((report, at) => reportView(message, report, at, offersFrom(at)));
  const hits = card.hits.map((hit) => hitView(message, hit, offersFrom(hit.id)));
  // An attacker's reroll replaces the hit, which everyone must see.
  const watched = [...reports.filter(({ live }) => live || hits.length), ...hits].map(({ actor }) => actor);
  const landAll = hits.filter(({ outcomes }) => outcomes?.length === 1).length > 1;
  return { heading: card.heading, isGM, reports, hits, landAll, watched };
}

/** Fills one copy of a card, or brings it up to date. Anyone can write a card's data, so it may be anything. */
export async function drawCard(root: HTMLElement, message: ChatMessage): Promise<void> {
  let html: string;
  try {
    const view = cardView(message);
    root.dataset.watch = view.watched.join(" ");
    html = await renderTemplate("cards/card", view);
  } catch (error) {
    console.warn("Damaged card", message.id, error);
    html = await renderTemplate("cards/card", { notice: "damaged" });
  }
  if (html === drawn.get(root)) return;
  drawn.set(root, html);
  keepingFocus(root, () => (root.innerHTML = html));
}
