import { planShift, previewShift, shifterKnowing } from "../../actions/preview";
import { shift } from "../../actions/shift";
import { WearableModel } from "../../models/items/forms";
import { tokenArt } from "../../platform/system";
import { partsOf } from "../../rules/calatin/shape";
import type { Form } from "../../rules/form";
import type { Shifter, ShiftRequest } from "../../rules/shifter";
import { phrase, Refusal } from "../../rules/text";
import { played, type Propose } from "./proposal";

export function pictureOf(form: Form): string {
  return form instanceof WearableModel ? form.img : tokenArt(form.identifier);
}

/** An actor as a shifter, with the form of this identifier, which it may have to look up. */
export async function shifterFor(actor: Actor, identifier: string): Promise<[Shifter, Form]> {
  played(actor);
  const shifter = await shifterKnowing(actor, identifier);
  if (!shifter) throw new Refusal(phrase("Refused.noForms", { actor: actor.name }));
  const form = shifter.find(identifier);
  if (!form) throw new Refusal(phrase("Refused.unknownForm", { form: identifier }));
  return [shifter, form];
}

export function proposeShift(actor: Actor, identifier: string): Propose {
  return async (choices, tuning) => {
    const [shifter, form] = await shifterFor(actor, identifier);
    const extents = shifter
      .extentsOf(form)
      .flatMap((extent): Partial<ShiftRequest>[] =>
        extent === "part" ? partsOf(form).map((part) => ({ extent, ...part })) : [{ extent }],
      )
      .map((extent) => {
        const request = { ...extent, form: identifier, tuning };
        return { ...shifter.plan(request), request, id: extent.part ?? extent.extent };
      });
    const extent =
      extents.find(({ id }) => id === choices.extent) ?? extents.find(({ refused }) => !refused) ?? extents[0];
    // Once shown, the extent stays, whatever happens to the character while the dialog is open.
    choices.extent = extent?.id;
    const wanted = { form: identifier, ...extent?.request };
    const forced = planShift(shifter, { ...wanted, route: "force" });
    const ways = [...(extent?.ways ?? []), ...(forced.refused ? [] : [forced])];
    // Nothing is spent or forced unasked, so the usual way stays chosen even when it is refused.
    const request = { ...wanted, route: ways.find(({ route }) => route === choices.route)?.route };
    const preview = previewShift(shifter, request);
    const worsens = preview.forecast?.worsens;
    return {
      ...preview,
      title: phrase("Play.shiftTo", { form: shifter.nameOf(request) }),
      img: pictureOf(form),
      extents: extents.length > 1 && extents,
      ways,
      worsens,
      asks: extent !== extents[0] || worsens,
      free: preview.route === "free",
      avoidable: ways.some(({ refused }) => !refused),
      run: (options) => shift(actor, request, options),
    };
  };
}
