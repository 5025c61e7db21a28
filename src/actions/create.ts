import { creatureOf, modelOf } from "../models/actors/actor-model";
import { WearableModel } from "../models/items/forms";
import { modelsOf } from "../models/items/item-model";
import { type Source, updateSource } from "../platform/documents";
import { hasNewerEffects } from "../platform/effects";
import { t } from "../platform/language";
import { notify } from "../platform/notify";
import { LIMITS } from "../rules/numbers";
import { Shifter } from "../rules/shifter";
import { identify } from "./admit";
import { tokenData, wantedSettings } from "./token-setup";

/** Gives an actor that is being created whatever it lacks, and settles it. Returns false to refuse it. */
export async function equipNewActor(actor: Actor, given: Source): Promise<boolean> {
  if (hasNewerEffects(actor._source)) {
    notify("warn", t("World.newerFoundry", { name: actor.name }));
    return false;
  }
  await identify(modelsOf(actor.items, WearableModel));
  const items = modelOf(actor)?.startingItems() ?? [];
  // Embedded documents are merged by id, so the actor keeps those that it has.
  if (items.length) updateSource(actor, { items });
  const model = modelOf(actor);
  if (!model) return true;
  if (modelsOf(actor.items, WearableModel).length > LIMITS.forms) {
    notify("warn", t("Refused.tooManyForms", { limit: LIMITS.forms }));
    return false;
  }

  const [first, second] = CONFIG.Actor.trackableAttributes[actor.type]?.bar ?? [];
  const usual = {
    prototypeToken: {
      // A player who creates an actor becomes its owner.
      ...tokenData(wantedSettings(actor, actor.hasPlayerOwner || !game.user.isGM)),
      actorLink: model.creature() instanceof Shifter,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: first },
      bar2: { attribute: second ?? null },
    },
  };
  // Whatever the creator gave stands.
  const token = foundry.utils.mergeObject(usual, given, { insertKeys: false, insertValues: false });
  updateSource(actor, { ...token, system: model.startingData() });
  updateSource(actor, { system: creatureOf(actor)?.finish().play });
  return true;
}
