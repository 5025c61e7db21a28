import { shifterOf } from "../../models/actors/actor-model";
import { sheetOf } from "../../platform/apps";
import { SYSTEM_ID, systemPath } from "../../platform/system";

const TOURS = ["shift", "fight"];
/** A step whose selector starts with this points into a shifter's sheet. */
const SHEET = ".many-shapes.sheet";

/** The user's own character, or else any shifter that they own. */
function exampleShifter(): Actor | undefined {
  const { character } = game.user;
  return [...(character ? [character] : []), ...game.actors].find((actor) => actor.isOwner && shifterOf(actor));
}

/** Opens a sheet for the steps that point into one. Foundry fails on a missing target, so with no shifter they point nowhere. */
class SheetTour extends foundry.nue.Tour {
  override get steps(): foundry.nue.Tour.Step[] {
    const { steps } = this.config;
    if (exampleShifter()) return steps;
    return steps.map((step) => (step.selector?.startsWith(SHEET) ? { ...step, selector: undefined } : step));
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    if (this.currentStep?.selector?.startsWith(SHEET)) await sheetOf(exampleShifter())?.render({ force: true });
  }
}

export async function registerTours(): Promise<void> {
  for (const id of TOURS) game.tours.register(SYSTEM_ID, id, await SheetTour.fromJSON(systemPath(`tours/${id}.json`)));
}

export async function startTour(id: string): Promise<void> {
  const tour = game.tours.get(`${SYSTEM_ID}.${id}`);
  await tour?.reset();
  await tour?.start();
}
