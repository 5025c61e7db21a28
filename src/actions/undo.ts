import { isJust, modelOf } from "../models/actors/actor-model";
import { deleteEmbedded, flagsOf, settled } from "../platform/documents";
import type { Creature } from "../rules/creature";
import { type Phrase, phrase, Refusal } from "../rules/text";
import { NO_UNDO, rewind } from "../rules/undo";
import { act, type Verdict } from "./act";
import { visibilityFor } from "./cards";

/** The id of the action that an actor can take back, or blank. */
export function latestAction(actor: Actor): string {
  const record = modelOf(actor)?.stored.undo;
  return record?.actor === actor.uuid ? record.id : "";
}

/** The id of the hit that the latest action landed, if it landed one. */
export function latestHit(actor: Actor): string | undefined {
  const stored = modelOf(actor)?.stored;
  if (!stored || !latestAction(actor)) return undefined;
  const { restored } = rewind(stored.undo, stored);
  const before = { ...stored, ...restored }.claims.taken.map(({ id }) => id);
  return stored.claims.taken.find(({ id }) => !before.includes(id))?.id;
}

function stateName(key: string): Phrase {
  return phrase(`State.${key}`);
}

/** Takes back an actor's latest action. With `action` given, only if that is still the latest. */
export function undo(actor: Actor, action?: string): Promise<Verdict> {
  return act(actor, (read) => {
    const model = read();
    const record = model.stored.undo;
    if (!latestAction(actor)) throw new Refusal(phrase("Refused.nothingToUndo"));
    if (action && action !== record.id) throw new Refusal(phrase("Refused.notLatest"));
    const { restored, conflicts } = rewind(record, model.stored);
    if (conflicts.length) throw new Refusal(phrase("Refused.conflict", { changed: conflicts.map(stateName) }));

    const rewound = (): Creature => model.creature({ stored: { ...model.stored, ...restored }, without: record.lift });
    // A state that would be settled into something else at once, such as Crinos at 0 Rage, cannot be gone back to.
    const { events } = rewound().finish();
    if (events.length) throw new Refusal(phrase("Refused.unsettled", { events }));

    const lifted = actor.effects.filter((effect) => !flagsOf(effect).mirrored && isJust(effect, record.lift));
    return {
      creature: rewound(),
      undo: NO_UNDO,
      title: phrase("Title.undone"),
      report: {
        details: Object.keys(restored)
          .filter((key) => key !== "claims" && key !== "turns")
          .map(stateName),
      },
      visibility: visibilityFor(actor),
      after: () => deleteEmbedded(actor, "ActiveEffect", lifted, settled()),
    };
  });
}
