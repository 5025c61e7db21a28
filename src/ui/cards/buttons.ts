import { ruleOnBotch } from "../../actions/botch";
import { amendHit, landHit } from "../../actions/hits";
import { type CardOffer, offersOn, takeOffer } from "../../actions/offers";
import { reroll } from "../../actions/reroll";
import { undo } from "../../actions/undo";
import { cardOf } from "../../models/card-model";
import { targetOf, valuesIn } from "../../platform/apps";
import { actorFromUuid } from "../../platform/documents";
import { refuseIf } from "../../rules/text";
import { tell } from "../common/feedback";
import { offer } from "../play/roll-dialog";
import { proposeRoll } from "../play/roll-proposals";
import { readHit } from "../table/hit-fields";

interface Press {
  message: ChatMessage;
  event: MouseEvent;
  form: HTMLFormElement;
  /** The form's values. They name a place on the card, never an actor: that is read from the card's own data. */
  value: (name: string) => string;
}

const BUTTONS: Record<string, (press: Press) => unknown> = {
  land: ({ message, value }) => tell(landHit(message, value("hit"), Number(value("soak")))),

  async landAll({ message, form }) {
    for (const id of valuesIn(form, "hit")) await tell(landHit(message, id, 0));
  },

  amend({ message, form, value }) {
    const hit = readHit(form, form);
    if (!hit) return;
    const editor = form.closest("details");
    editor?.removeAttribute("open");
    editor?.querySelector("summary")?.focus();
    return tell(amendHit(message, value("hit"), hit));
  },

  reroll: ({ message, form, value }) =>
    tell(reroll(message, Number(value("report")), Number(value("roll")), valuesIn(form, "pick").map(Number))),

  offer({ message, event, value }) {
    const id = value("ticket");
    const find = (): CardOffer | undefined => offersOn(message).find(({ ticket }) => ticket.id === id);
    const found = find();
    if (!found?.offer.rolls) return tell(takeOffer(message, id));
    const propose = proposeRoll(found.actor, { task: found.offer.id });
    // The offer may lapse, or someone else may take it, while the dialog is open.
    return offer(
      found.actor,
      (choices, tuning) => {
        refuseIf(find()?.closed ?? null);
        return { ...propose(choices, tuning), run: (options) => takeOffer(message, id, { ...options, tuning }) };
      },
      event,
    );
  },

  rule: ({ message, value }) => tell(ruleOnBotch(message, Number(value("report")), value("ruling").trim())),

  undo({ message, value }) {
    const card = cardOf(message);
    const entry = value("hit")
      ? card?.hits.find(({ id }) => id === value("hit"))
      : card?.reports[Number(value("report"))];
    const actor = entry && actorFromUuid(entry.actor);
    return actor && tell(undo(actor, value("action")));
  },
};

/** Each button is in a form of its own, so Enter presses it from any of that form's controls. */
export function pressButton(message: ChatMessage, event: MouseEvent): void {
  const { form, dataset } = targetOf(event).closest<HTMLButtonElement>("button[data-press]") ?? {};
  if (!form) return;
  event.preventDefault();
  // By the second click of a double click, another button may have moved under the pointer.
  if (event.detail > 1) return;
  const value = (name: string): string => valuesIn(form, name)[0] ?? "";
  BUTTONS[dataset?.press ?? ""]?.({ message, event, form, value });
}
