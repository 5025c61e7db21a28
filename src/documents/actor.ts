import { equipNewActor } from "../actions/create";
import { editHealth } from "../actions/harm";
import { admitImport } from "../actions/imports";
import { queued } from "../actions/queue";
import { faultsOf } from "../actions/repair";
import { afterEdit, settle, settleEdit } from "../actions/settle";
import { frenzy } from "../actions/shift";
import { statusesOf } from "../actions/statuses";
import { declineRemovedSettings, handOverTokens, renamePrototype } from "../actions/token-setup";
import type { Verdict } from "../actions/act";
import { modelOf, shifterOf } from "../models/actors/actor-model";
import { ACTOR_MODELS, FRENZY } from "../models/register";
import { salvageActor } from "../models/salvage";
import { type Cleaning, cleansEarly, typedCleaning } from "../platform/core";
import { notesOf, setNotes, type Source, sourceOf, update } from "../platform/documents";
import { notify } from "../platform/notify";
import { keepInRange } from "../platform/salvage";
import { tokenArt } from "../platform/system";
import { clamp } from "../rules/numbers";

function tell({ refused }: Verdict): void {
  if (refused) notify("warn", refused);
}

function isImport(options: object): boolean {
  return sourceOf(options).recursive === false;
}

export class ManyShapesActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = data?.type ?? "";
    if (!(type in ACTOR_MODELS)) return super.getDefaultArtwork(data);
    return { img: tokenArt(type), texture: { src: tokenArt(type) } };
  }

  /** Once data has been cleaned, a bad value in it is gone. */
  static override cleanData(...args: Cleaning): Source {
    const [source, options] = args;
    if (source && cleansEarly(args)) args[0] = salvageActor(options?.copy ? foundry.utils.deepClone(source) : source);
    return super.cleanData(...typedCleaning(args));
  }

  /** A file ought to hold a whole actor, so here a missing field is a fault too. */
  static override async fromImport(...args: Parameters<typeof Actor.fromImport>): Promise<Actor.Implementation> {
    admitImport(salvageActor(sourceOf(args[0]), true));
    return super.fromImport(...args);
  }

  /** As it was before this client's latest update. */
  #hadPlayerOwner = false;

  /** The next action waits for this write, so as not to write over it. */
  override update(...args: Parameters<Actor["update"]>): Promise<this | undefined> {
    const write = super.update(...args);
    void queued(this, () => Promise.allSettled([write]), "writes");
    return write;
  }

  /** An edit of a derived bar is turned into wounds or levels, and none turns an effect's bonus into a base. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const [bar = ""] = attribute.split(".value");
    const read = (from: object, key: string): number => Number(foundry.utils.getProperty(from, `system.${bar}.${key}`));
    const [shown, max] = [read(this, "value"), read(this, "max")];
    const wanted = clamp(Math.round(isDelta ? shown + value : value), 0, max);
    const lent = shown - read(this._source, "value");
    const ours = modelOf(this) && Number.isFinite(value);
    if (ours && (bar === "health" || bar === "body")) tell(await editHealth(this, value, isDelta));
    else if (ours && bar === "fatigue") await update(this, { "system.fatigue.lost": max - wanted });
    else if (ours && lent) await update(this, { [`system.${bar}.value`]: wanted - lent });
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

  protected override _initializeSource(
    data: Actor.CreateData | this,
    options?: foundry.abstract.Document.InitializeSourceOptions,
  ): Actor.Source {
    if (!(data instanceof Actor)) salvageActor(sourceOf(data));
    return super._initializeSource(data, options);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    return (await super._preCreate(data, options, user)) !== false && equipNewActor(this, sourceOf(data));
  }

  protected override _onCreate(
    data: Actor.CreateData,
    options: Actor.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    if (userId === game.user.id && !this.pack && statusesOf(this).length) void settle(this);
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    this.#hadPlayerOwner = this.hasPlayerOwner;
    // An import replaces the items too, so it can only be settled afterwards.
    if (notesOf(options).settled || isImport(options)) return true;
    if (!this.isToken) {
      declineRemovedSettings(this, sourceOf(changes));
      renamePrototype(this, sourceOf(changes));
    }
    keepInRange(modelOf(this)?.schema, changes.system);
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
    if ("ownership" in changes || "==ownership" in changes) this.#onChangeOwners(userId);
    const notes = notesOf(options);
    if (userId !== game.user.id || notes.settled || this.pack) return;
    if (notes.edit) void afterEdit(this, notes.edit);
    // An import with faults stays as it came until it is repaired.
    if (isImport(options) ? !faultsOf(this).length : "items" in changes || "effects" in changes) void settle(this);
  }

  /** Runs on every client. An actor that has just gained its first player can be seen through, and is on their side. */
  #onChangeOwners(userId: string): void {
    // Foundry would leave the new owner in the dark until the token moved (foundryvtt#12686).
    for (const token of this.getActiveTokens()) token.initializeVisionSource();
    const handedOver = userId === game.user.id && this.hasPlayerOwner && !this.#hadPlayerOwner;
    if (handedOver && modelOf(this) && !this.pack && !this.isToken) void handOverTokens(this);
  }
}
