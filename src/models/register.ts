import { PREFIX } from "../platform/language";
import { registerModels } from "../platform/model";
import { tokenArt } from "../platform/system";
import { CalatinModel } from "./actors/calatin-model";
import { ExtraModel } from "./actors/extra-model";
import { GarouModel } from "./actors/garou-model";
import { UrathaModel } from "./actors/uratha-model";
import { CardModel } from "./card-model";
import { FormModel, ShapeModel } from "./items/forms";
import { ArmorModel, GearModel, PowerModel, WeaponModel } from "./items/possessions";

export const ACTOR_MODELS = { garou: GarouModel, uratha: UrathaModel, calatin: CalatinModel, extra: ExtraModel };
export const ITEM_MODELS = {
  form: FormModel,
  shape: ShapeModel,
  weapon: WeaponModel,
  armor: ArmorModel,
  gear: GearModel,
  power: PowerModel,
};

/** The status that shows Frenzy or Death Rage on a token. */
export const FRENZY = "frenzy";

export function registerData(): void {
  registerModels("Actor", ACTOR_MODELS);
  registerModels("Item", ITEM_MODELS);
  registerModels("ChatMessage", { card: CardModel });
  for (const [type, { bars }] of Object.entries(ACTOR_MODELS))
    CONFIG.Actor.trackableAttributes[type] = { bar: bars, value: [] };
  CONFIG.statusEffects.push({ id: FRENZY, name: `${PREFIX}.Frenzy.status`, img: tokenArt(FRENZY) });
}
