import { Calatin } from "../rules/calatin/calatin";
import type { GeneralForm } from "../rules/calatin/shape";
import { phrase } from "../rules/text";
import { act, mustBeGM, type Verdict } from "./act";
import { visibilityFor } from "./cards";

/** A GM lets a magus take a barred General Form again. */
export function liftBar(actor: Actor, generalForm: GeneralForm): Promise<Verdict> {
  return act(actor, (read) => {
    mustBeGM();
    const creature = read().creature();
    if (creature instanceof Calatin) creature.liftBar(generalForm);
    return { creature, title: phrase("Title.barLifted"), card: "ifEventful", visibility: visibilityFor(actor) };
  });
}
