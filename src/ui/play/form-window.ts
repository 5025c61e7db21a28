import { type AppOptions, type Parts, targetOf } from "../../platform/apps";
import { BaseApp } from "../common/apps";
import { templatePath } from "../common/templates";

/** The parts of a window whose templates are `play/<name>-<part>`. */
export function partsOf(name: string, ...ids: string[]): Parts {
  return Object.fromEntries(ids.map((id) => [id, { template: templatePath(`play/${name}-${id}`), scrollable: [""] }]));
}

/** A window that follows what is typed into it and what happens in the world, and is worked from the keyboard. */
export abstract class FormWindow extends BaseApp {
  static override DEFAULT_OPTIONS: AppOptions = { tag: "form", position: { width: 480 } };

  /** Redraws what depends on the world, and leaves alone what is being typed. */
  abstract refresh(): void;
  protected abstract onInput(control: HTMLInputElement): void;
  protected abstract confirm(from: HTMLElement): Promise<void>;

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("input", (event) => {
      this.onInput(targetOf(event));
    });
    // Core's own keys are silent while a control in a form has the focus.
    element.addEventListener("keydown", (event) => {
      const control = targetOf(event);
      if (event.key === "Escape") void this.close();
      else if (event.key !== "Enter" || event.isComposing) return;
      // A key still held from opening the window must not also confirm it.
      else if (!event.repeat && control.matches("button, summary")) return;
      else if (!event.repeat) void this.confirm(control);
      event.preventDefault();
      event.stopPropagation();
    });
    element.querySelector<HTMLElement>(".window-content :is([type=text], [type=submit])")?.focus();
  }

  protected override _onSubmitForm(_config: object, event: Event): Promise<void> {
    event.preventDefault();
    return this.confirm(this.element);
  }
}
