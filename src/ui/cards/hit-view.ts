import { soakOffered } from "../../actions/hits";
import type { CardOffer } from "../../actions/offers";
import { superseded, ticketOf } from "../../actions/tickets";
import { latestAction, latestHit } from "../../actions/undo";
import { type ActorModel, modelOf, shifterOf } from "../../models/actors/actor-model";
import type { CardHit } from "../../models/card-model";
import { actorFromUuid } from "../../platform/documents";
import { hitName } from "../../rules/crossover";
import { type Forecast, forecast } from "../../rules/forecast";
import { GAMES } from "../../rules/games";
import { ticketState } from "../../rules/ledger";
import { LIMITS } from "../../rules/numbers";
import { mayKnow } from "./sight";

export interface HitView extends CardHit {
  /** For the victim's owner, while the hit is open. */
  outcomes?: Forecast[];
  [more: string]: unknown;
}

/** What the hit would do with no Soak Token spent, with one, and so on, to the victim as it is now. */
function outcomesOf(hit: CardHit, victim: ActorModel): Forecast[] {
  return Array.from({ length: soakOffered(hit, victim.creature()) + 1 }, (_, soak) =>
    forecast(victim.creature(), (creature) => {
      creature.harm(hit, soak);
    }),
  );
}

/** The context of the partial `cards/hit`. Where the hit stands is read from its victim. */
export function hitView(message: ChatMessage, hit: CardHit, offers: CardOffer[]): HitView {
  const actor = actorFromUuid(hit.actor);
  const victim = modelOf(actor);
  const dealt = { ...hit, label: hitName(hit.game, hit) };
  if (superseded(message, hit.id)) return { ...dealt, state: "rerolled" };
  if (!actor || !victim) return { ...dealt, state: "gone" };

  const { claims } = victim.stored;
  const state = ticketState(claims, ticketOf(message, hit.id));
  const open = state === "open";
  return {
    ...dealt,
    state,
    offers,
    lineage: actor.type,
    events: mayKnow(actor) && claims.taken.find(({ id }) => id === hit.id)?.events,
    undo: actor.isOwner && latestHit(actor) === hit.id && latestAction(actor),
    editor: open &&
      (message.isAuthor || game.user.isGM) && { severities: GAMES[hit.game].severities, most: LIMITS.hit },
    ...(open && actor.isOwner && { outcomes: outcomesOf(hit, victim), outfit: shifterOf(actor)?.outfitName }),
  };
}
