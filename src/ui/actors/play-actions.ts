import { frenzy } from "../../actions/shift";
import { shifterOf } from "../../models/actors/actor-model";
import type { Actions } from "../../platform/apps";
import { pickPicture } from "../../platform/files";
import { t } from "../../platform/language";
import { notify } from "../../platform/notify";
import { tell } from "../common/feedback";
import { promptAttack, promptRoll } from "../play/prompts";
import { openHitDialog } from "../table/hit-dialog";
import type { ManyShapesActorSheet } from "./actor-sheet";

export const PLAY_ACTIONS: Actions<ManyShapesActorSheet> = {
  toggleMode() {
    this.editing = !this.editing;
    return this.render();
  },
  /** Core's own action wants a click on the picture itself, which a keyboard cannot give. */
  pickPortrait() {
    if (!game.user.can("FILES_BROWSE")) notify("warn", t("Sheet.mayNotBrowse"));
    else pickPicture("image", this.actor._source.img ?? "", (path) => void this.store("img", () => path));
  },
  rollTrait(event, { dataset: { trait = "" } }) {
    return promptRoll(this.actor, { traits: [trait] }, event);
  },
  rollTask(event, { dataset: { task = "" } }) {
    return promptRoll(this.actor, { task }, event);
  },
  attack(event, { dataset: { weapon = "" } }) {
    return promptAttack(this.actor, weapon, event);
  },
  toggleFrenzy() {
    return tell(frenzy(this.actor, !shifterOf(this.actor)?.frenzied));
  },
  hurtOrHeal() {
    openHitDialog([this.actor]);
  },
};
