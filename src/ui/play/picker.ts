import { improviseShape, toggleFavorite } from "../../actions/repertoire";
import { liftBar } from "../../actions/bars";
import { modelOf } from "../../models/actors/actor-model";
import { CalatinModel } from "../../models/actors/calatin-model";
import type { Actions, AppOptions } from "../../platform/apps";
import { actorFromUuid } from "../../platform/documents";
import { t } from "../../platform/language";
import { notify } from "../../platform/notify";
import { GENERAL_FORM_IDS, type GeneralForm, LARGEST_SIZE, SMALLEST_SIZE } from "../../rules/calatin/shape";
import { tell } from "../common/feedback";
import { FormWindow } from "../common/form-window";
import { complain, readNumber } from "../common/numbers";
import { partsOf } from "../common/templates";
import { wireHotbarDrags } from "./hotbar";
import type { Gesture } from "./proposal";
import { offer } from "./roll-dialog";
import { shapeGroups } from "./shape-list";
import { proposeShift } from "./shift-proposal";

const pickers = new WeakMap<Actor, ShapePicker>();

function generalFormOf(id?: string): GeneralForm {
  return GENERAL_FORM_IDS.find((each) => each === id) ?? "mammal";
}

const ACTIONS: Actions<ShapePicker> = {
  pick(event, { dataset }) {
    return this.pick(dataset.form ?? "", event);
  },
  favorite(event, { dataset }) {
    return event.detail < 2 && toggleFavorite(this.actor, dataset.shape ?? "");
  },
  liftBar(_event, { dataset }) {
    return tell(liftBar(this.actor, generalFormOf(dataset.generalForm)));
  },
};

/** Finds a shape among the character's own, the world's and the compendia's, or makes one up. */
class ShapePicker extends FormWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["ms-picker"],
    position: { width: 560, height: 620 },
    window: { resizable: true },
    actions: ACTIONS,
  };
  static override PARTS = partsOf("play/picker-", "search", "list", "improvise");

  constructor(readonly actor: Actor) {
    super();
  }

  override get title(): string {
    return t("Picker.title", { actor: this.actor.name });
  }

  override refresh(): void {
    const { uuid, isOwner } = this.actor;
    void (isOwner && actorFromUuid(uuid) ? this.render({ parts: ["list"] }) : this.close());
  }

  /** The picker gives way to the dialog, and stays if the shape is refused. */
  async pick(identifier: string, gesture?: Gesture): Promise<void> {
    if (await offer(this.actor, proposeShift(this.actor, identifier), gesture)) await this.close();
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const model = modelOf(this.actor);
    const groups = model instanceof CalatinModel && (await shapeGroups(model));
    return { ...(await super._prepareContext(options)), groups, min: SMALLEST_SIZE, max: LARGEST_SIZE };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    wireHotbarDrags(this.element, this.actor);
    this.onInput();
  }

  protected override onInput(): void {
    const { element } = this;
    const search = element.querySelector("input")?.value.trim().toLowerCase() ?? "";
    for (const row of element.querySelectorAll<HTMLElement>("[data-words]"))
      row.hidden = !row.dataset.words?.toLowerCase().includes(search);
  }

  /** Enter in the search takes the first match. Anywhere else, it improvises. */
  protected async confirm(from: HTMLElement | null): Promise<void> {
    const { element } = this;
    if (from?.matches("[name=search]")) {
      element.querySelector<HTMLElement>("li:not([hidden]) [data-form]")?.click();
      return;
    }
    const [name, kind, size] = element.querySelectorAll<HTMLInputElement>("details [name]");
    if (!name || !size) return;
    const typed = name.value.trim();
    const figure = readNumber(size);
    complain(name, typed ? "" : t("Picker.noName"));
    if (!typed || typeof figure !== "number") return;
    const identifier = await improviseShape(this.actor, typed, {
      generalForm: generalFormOf(kind?.value),
      size: figure,
    });
    if (identifier) await this.pick(identifier);
  }
}

export function openPicker(actor: Actor): void {
  const refusal = !actor.isOwner ? "Refused.notOwner" : !(modelOf(actor) instanceof CalatinModel) && "Picker.noShapes";
  if (refusal) {
    notify("warn", t(refusal, { actor: actor.name }));
    return;
  }
  const picker = pickers.get(actor) ?? new ShapePicker(actor);
  pickers.set(actor, picker);
  void picker.render({ force: true });
}
