import { shifterOf } from "../models/actors/actor-model";
import { WearableModel } from "../models/items/forms";
import { modelsOf } from "../models/items/item-model";
import { copyOf, createEmbedded, settled } from "../platform/documents";
import { ask } from "../platform/hooks";
import { changesOf } from "../rules/forecast";
import type { Form } from "../rules/form";
import { LIMITS } from "../rules/numbers";
import type { ActionCost, Shifter, ShiftRequest } from "../rules/shifter";
import { phrase, Refusal, refuseIf } from "../rules/text";
import { act, type CardOptions, type Verdict } from "./act";
import { visibilityFor } from "./cards";
import { throwDice } from "./dice";
import { borrowedForm, planShift } from "./preview";

export interface ShiftVerdict extends Verdict {
  action: ActionCost;
}

function mustShift(actor: Actor, form?: Form): Shifter {
  const shifter = shifterOf(actor, { form });
  if (!shifter) throw new Refusal(phrase("Refused.noForms", { actor: actor.name }));
  return shifter;
}

/** Copies a shape to an actor under its own id, so that two clients at once cannot make two whose effects would stack. */
async function adopt(actor: Actor, { parent, id, identifier }: WearableModel): Promise<void> {
  const lacking = (): boolean => !shifterOf(actor)?.find(identifier);
  try {
    const options = settled({ keepId: !actor.items.has(id) });
    if (lacking()) await createEmbedded(actor, "Item", [{ ...copyOf(parent), _id: id }], options);
  } catch (error) {
    if (lacking()) throw error;
  }
  if (lacking()) throw new Refusal(phrase("Refused.cancelled"));
}

export async function shift(actor: Actor, request: ShiftRequest, options: CardOptions = {}): Promise<ShiftVerdict> {
  let action: ActionCost = "reflexive";
  const verdict = await act(actor, async () => {
    const borrowed = await borrowedForm(actor, request.form);
    const planner = mustShift(actor, borrowed);
    const plan = planShift(planner, request);
    const { route, check } = plan;
    action = plan.action;
    refuseIf(plan.refused);
    if (borrowed && modelsOf(actor.items, WearableModel).length >= LIMITS.forms) {
      throw new Refusal(phrase("Refused.tooManyForms", { limit: LIMITS.forms }));
    }
    if (
      !ask("preShift", actor, {
        form: request.form,
        route,
        extent: request.extent ?? "whole",
        part: request.part ?? null,
      })
    ) {
      throw new Refusal(phrase("Refused.cancelled"));
    }

    const dice: Roll[] = [];
    const result = check && (await throwDice(planner.game.roll(check), dice));
    const creature = mustShift(actor, borrowed);
    const before = creature.stats;
    const outcome = creature.shift(request, result);
    const { ok } = outcome;
    action = outcome.action;
    if (ok && borrowed) await adopt(actor, borrowed);

    const worn = modelsOf(actor.items, WearableModel).find(({ identifier }) => identifier === request.form) ?? borrowed;
    return {
      ...options,
      creature,
      ok,
      dice,
      title: phrase(ok ? "Title.shifted" : "Title.shiftFailed", { form: creature.nameOf(request) }),
      report: {
        tone: ok ? "good" : "bad",
        ...(worn && { img: worn.img }),
        details: [plan.because ?? phrase(`Route.${route}`), phrase(`Action.${action}`)],
        rolls: check && result ? [{ check, result }] : [],
        changes: ok ? changesOf(before, creature.stats) : [],
      },
    };
  });
  return { ...verdict, action };
}

/** Starts or ends Frenzy or Death Rage. */
export function frenzy(actor: Actor, active: boolean): Promise<Verdict> {
  return act(actor, () => {
    const creature = mustShift(actor);
    const before = creature.stats;
    creature.setFrenzy(active);
    const report = { tone: active ? "bad" : "plain", changes: changesOf(before, creature.stats) } as const;
    return {
      creature,
      report,
      title: phrase(active ? "Title.frenzy" : "Title.calm"),
      card: "ifEventful",
      visibility: visibilityFor(actor),
    };
  });
}
