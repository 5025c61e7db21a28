import { equipNewActor } from "../actions/create";
import { editHealth } from "../actions/harm";
import { afterEdit, settle, settleEdit } from "../actions/settle";
import { frenzy } from "../actions/shift";
import type { Verdict } from "../actions/act";
import { modelOf, shifterOf } from "../models/actors/actor-model";
import { ACTOR_MODELS, FRENZY } from "../models/register";
import { notesOf, setNotes, sourceOf, update } from "../platform/documents";
import { notify } from "../platform/notify";
import { tokenArt } from "../platform/system";
import { clamp } from "../rules/numbers";

function tell({ refused }: Verdict): void {
  if (refused) notify("warn", refused);
}

export class ManyShapesActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = data?.type ?? "";
    if (!(type in ACTOR_MODELS)) return super.getDefaultArtwork(data);
    return { img: tokenArt(type), texture: { src: tokenArt(type) } };
  }

  /** Health and Fatigue are derived, so an edit of their bars is turned into wounds and levels. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const [bar] = attribute.split(".value");
    if (!modelOf(this) || !Number.isFinite(value)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    if (bar === "health" || bar === "body") tell(await editHealth(this, value, isDelta));
    else if (bar === "fatigue") await this.#editFatigue(value, isDelta);
    else return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    return this;
  }

  /** The Frenzy icon on the token HUD starts and ends the real thing. */
  override async toggleStatusEffect(
    id: string,
    options?: Actor.ToggleStatusEffectOptions,
  ): Promise<ActiveEffect | boolean | undefined> {
    const shifter = id === FRENZY ? shifterOf(this) : null;
    if (!shifter) return super.toggleStatusEffect(id, options);
    tell(await frenzy(this, options?.active ?? !shifter.frenzied));
    return this.statuses.has(FRENZY);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    return (await super._preCreate(data, options, user)) !== false && equipNewActor(this, sourceOf(data));
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    // An import replaces the items too, so it can only be settled afterwards.
    if (notesOf(options).settled || options.recursive === false) return true;
    const notes = settleEdit(this, sourceOf(changes));
    if (notes) setNotes(options, notes);
    return !!notes;
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    const notes = notesOf(options);
    if (userId !== game.user.id || notes.settled || this.pack) return;
    if (notes.edit || options.recursive === false) void afterEdit(this, notes.edit);
    if (options.recursive !== false && ("items" in changes || "effects" in changes)) void settle(this);
  }

  async #editFatigue(value: number, isDelta: boolean): Promise<void> {
    const read = (key: string): number => Number(foundry.utils.getProperty(this.system, `fatigue.${key}`));
    const left = clamp(Math.round(isDelta ? read("value") + value : value), 0, read("max"));
    await update(this, { "system.fatigue.lost": read("max") - left });
  }
}
