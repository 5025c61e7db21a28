import { dropItems } from "../../actions/ladder";
import { queued } from "../../actions/queue";
import { modelOf } from "../../models/actors/actor-model";
import { type AppOptions, type RenderOptions, targetOf } from "../../platform/apps";
import { isSource, update } from "../../platform/documents";
import { PREFIX, t } from "../../platform/language";
import { fieldAt } from "../../platform/schema";
import type { Creature } from "../../rules/creature";
import { BaseActorSheet } from "../common/apps";
import { tell } from "../common/feedback";
import { changeAt, readControl, storedAt } from "../common/fields";
import { complain } from "../common/numbers";
import { partsOf } from "../common/templates";
import { FORM_ROW_ACTIONS, formRow } from "../play/form-row";
import { wireHotbarDrags } from "../play/hotbar";
import { KIT_ACTIONS, kitView } from "./kit";
import { PLAY_ACTIONS } from "./play-actions";
import { VITAL_ACTIONS, woundBoxes } from "./vitals";

/** The tabs of a sheet: these, and then the ones that all have. */
export function tabsWith(...first: string[]): typeof BaseActorSheet.TABS {
  const tabs = [...first, "gear", "powers", "effects", "notes"].map((id) => ({ id }));
  return { main: { tabs, initial: "traits", labelPrefix: `${PREFIX}.Sheet.Tab` } };
}

function isUntouched(actor: Actor, group: string): boolean {
  const values = storedAt(actor, group);
  return isSource(values) && Object.keys(values).every((id) => values[id] === fieldAt(actor, `${group}.${id}`).initial);
}

/**
 * The frame of every actor's sheet. An actor type fills it with the templates `<type>-side` and `<type>-body`. Core names
 * hooks after a window's classes, and modules that listen for `renderActorSheet` expect the old framework's jQuery.
 */
export class ManyShapesActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["ms-actor"],
    position: { width: 940, height: 820 },
    actions: { ...FORM_ROW_ACTIONS, ...KIT_ACTIONS, ...PLAY_ACTIONS, ...VITAL_ACTIONS },
  };

  static override PARTS = partsOf("actors/", "head", "side", "body");

  static override TABS = tabsWith("traits", "forms");

  /** Edit mode shows stored values, and play mode what effects make of them. */
  editing?: boolean;

  /** The traits that are filled in first. While they are untouched, the sheet opens in edit mode. */
  protected firstTraits = "system.attributes";

  /** The title would otherwise give away the lineage. */
  override get title(): string {
    return this.actor.limited ? this.actor.name : super.title;
  }

  /** The names that the wound counts are stored under, lightest first. */
  woundNames(creature: Creature): readonly string[] {
    return creature.game.severities;
  }

  /** Stores what `change` makes of one stored value. Writes take turns, so that each reads what the last one wrote. */
  async store(path: string, change: (stored: unknown) => unknown): Promise<void> {
    const { actor } = this;
    if (this.isEditable) await queued(actor, () => update(actor, changeAt(actor, path, change(storedAt(actor, path)))));
  }

  /** What the actor type's own templates need. */
  protected view(_creature: Creature): object {
    return {};
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { actor, isEditable } = this;
    const context = await super._prepareContext(options);
    const model = modelOf(actor);
    if (!model || actor.limited) return { ...context, limited: true };
    const creature = model.creature();
    this.editing ??= isUntouched(actor, this.firstTraits);
    return {
      ...context,
      creature,
      system: model,
      editing: isEditable && this.editing,
      tabs: this._prepareTabs("main"),
      row: formRow(actor),
      woundNames: this.woundNames(creature),
      boxes: woundBoxes(actor, creature),
      ...kitView(actor, creature),
      ...this.view(creature),
    };
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.isEditable) wireHotbarDrags(this.element, this.actor);
  }

  protected override _onChangeForm(config: object, event: Event): void {
    super._onChangeForm(config, event);
    const control = targetOf(event);
    // Only this control is stored, so that a sheet cannot overwrite what someone else has changed meanwhile.
    const value = control.name ? readControl(control) : undefined;
    if (control.required && !control.value.trim()) complain(control, t("Sheet.blank"));
    else if (value !== undefined) void this.store(control.name, () => value);
  }

  protected override _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    return item.parent === this.actor ? super._onDropItem(event, item) : tell(dropItems(this.actor, item));
  }

  protected override _onDropFolder(_event: DragEvent, folder: Folder): Promise<unknown> {
    return tell(dropItems(this.actor, folder));
  }
}
