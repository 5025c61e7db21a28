import { modelOf, shifterOf } from "../models/actors/actor-model";
import type { WearableModel } from "../models/items/forms";
import type { Odds } from "../rules/check";
import { forecastShift, type ShiftForecast } from "../rules/forecast";
import { oddsOf } from "../rules/games";
import type { Plan, Shifter, ShiftRequest } from "../rules/shifter";
import { phrase } from "../rules/text";
import { findShape } from "./shapes";

export interface Preview extends Plan {
  /** No chance at all when it is refused. */
  odds: Odds;
  /** What success would bring, unless it is refused. */
  forecast: ShiftForecast | null;
}

/** The plan for a shift, as this user may make it. */
export function planShift(shifter: Shifter, request: ShiftRequest): Plan {
  const plan = shifter.plan(request);
  return request.route === "force" && !game.user.isGM ? { ...plan, refused: phrase("Refused.gmOnly") } : plan;
}

/** Writes nothing, and leaves the shifter as it was, so one shifter serves for a whole row of buttons. */
export function previewShift(shifter: Shifter, request: ShiftRequest): Preview {
  const plan = planShift(shifter, request);
  if (plan.refused) return { ...plan, odds: { success: 0 }, forecast: null };
  return {
    ...plan,
    odds: plan.check ? oddsOf(plan.check) : { success: 1 },
    forecast: forecastShift(shifter, request, plan),
  };
}

/** The form with this identifier that the actor does not own but could take, if it needs one. */
export async function borrowedForm(actor: Actor, identifier: string): Promise<WearableModel | undefined> {
  if (shifterOf(actor)?.find(identifier)) return undefined;
  const shape = await findShape(identifier);
  return shape && modelOf(actor)?.canWear(shape) ? shape : undefined;
}

/** The actor as a shifter that knows this form, whether it owns it or must look it up. */
export async function shifterKnowing(actor: Actor, identifier: string): Promise<Shifter | null> {
  const own = shifterOf(actor);
  return own?.find(identifier) ? own : shifterOf(actor, { form: await borrowedForm(actor, identifier) });
}
