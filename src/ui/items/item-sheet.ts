import { type Actions, type AppOptions, type Parts, type RenderOptions, targetOf } from "../../platform/apps";
import { type Source, update } from "../../platform/documents";
import { isPicture, pickPicture } from "../../platform/files";
import { PREFIX, t } from "../../platform/language";
import { BaseItemSheet } from "../common/apps";
import { changeAt, readControl, storedAt } from "../common/fields";
import { complain } from "../common/numbers";
import { templatePath } from "../common/templates";

/** What is wrong with the text typed for a field, if anything is. */
function faultIn({ name, value, required, dataset }: HTMLInputElement): string {
  const typed = value.trim();
  if (required && !typed) return t("Item.blank");
  if (name === "system.footprint" && Number(typed) % 0.5) return t("Item.halfSquares");
  const fits = name === "img" ? isPicture(typed, "image") : !typed || typed.includes("*") || isPicture(typed);
  return "picture" in dataset && !fits ? t("Item.notPicture", { typed }) : "";
}

/** What the sheets of all items share. A change stores its own field alone, and a list is sent whole. */
export abstract class ManyShapesItemSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: AppOptions = {
    classes: ["ms-item-sheet"],
    position: { width: 500, height: 560 },
    actions: {
      browse(_event, { dataset: { value: path = "" } }) {
        pickPicture(path === "img" ? "image" : "imagevideo", [storedAt(this.item, path)].join(), (file) => {
          this.edit(() => this.store(path, file));
        });
      },
    } satisfies Actions<ManyShapesItemSheet>,
  };

  static override PARTS: Parts = { body: { template: templatePath("items/sheet"), scrollable: [".ms-item-body"] } };

  static override TABS = {
    item: {
      tabs: ["details", "modifiers", "weapons", "parts", "art", "description", "effects"].map((id) => ({ id })),
      initial: "details",
      labelPrefix: `${PREFIX}.Item.tab`,
    },
  };

  #edits: Promise<unknown> = Promise.resolve();

  /** The tabs that this kind of item has no use for. */
  protected abstract get unusedTabs(): string[];

  /** Edits take turns, so that each reads the list, or finds the effect, that the one before it wrote. */
  edit(work: () => Promise<unknown>): void {
    if (this.isEditable) this.#edits = this.#edits.then(work).catch(reportError);
  }

  /** Stores what the control of this name holds. */
  abstract store(name: string, value: unknown): Promise<void>;

  /** If the change is refused, its control goes back to what is stored. */
  protected async storeField(path: string, value: unknown, more?: Source): Promise<void> {
    if (!(await update(this.item, { ...changeAt(this.item, path, value), ...more }))) await this.render();
  }

  listAt(path: string): unknown[] {
    return [storedAt(this.item, path)].flat();
  }

  /** The context of the partial `ms/items/ticks`: a checkbox for each thing that a list may hold. */
  protected ticks(list: string, options: { id: string; label: string }[]): object[] {
    return options.map((option) => ({ ...option, list, on: this.listAt(list).includes(option.id) }));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    return {
      ...(await super._prepareContext(options)),
      tabs: Object.values(this._prepareTabs("item")).filter(({ id }) => !this.unusedTabs.includes(id)),
      mayBrowse: this.isEditable && game.user.can("FILES_BROWSE"),
    };
  }

  protected override _onChangeForm(config: object, event: Event): void {
    // Core reveals a secret in the description from here.
    super._onChangeForm(config, event);
    const control = targetOf(event);
    const { list, member } = control.dataset;
    const path = list ?? control.name;
    const fault = path && faultIn(control);
    if (fault) complain(control, fault);
    const value = path && !fault ? readControl(control) : undefined;
    if (value === undefined) return;
    this.edit(() =>
      this.store(path, list ? [...this.listAt(list).filter((id) => id !== member), ...(value ? [member] : [])] : value),
    );
  }
}
