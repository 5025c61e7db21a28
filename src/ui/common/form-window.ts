import { type AppOptions, targetOf } from "../../platform/apps";
import { BaseApp } from "./apps";

/** A window that follows what is typed into it and what happens in the world, and is worked from the keyboard. */
export abstract class FormWindow extends BaseApp {
  static override DEFAULT_OPTIONS: AppOptions = { tag: "form", position: { width: 480 } };

  #busy = false;

  /** Redraws what depends on the world, and leaves alone what is being typed. */
  refresh(): void {
    // A window that shows nothing of the world has nothing to do.
  }

  protected onInput(_control: HTMLInputElement): void {
    // Nor has one that reads its controls only when it is confirmed.
  }

  /** `from` is the button that was pressed, or the control that Enter was pressed in. */
  protected abstract confirm(from: HTMLElement | null): Promise<unknown>;

  /** While one press is being carried out, another must not do it all again. */
  async #confirm(from: HTMLElement | null): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await this.confirm(from).finally(() => (this.#busy = false));
  }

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
      else if (!event.repeat) void this.#confirm(control);
      event.preventDefault();
      event.stopPropagation();
    });
    element.querySelector<HTMLElement>(".window-content :is([type=text], [type=submit])")?.focus();
  }

  protected override _onSubmitForm(_config: object, event: SubmitEvent): Promise<void> {
    event.preventDefault();
    return this.#confirm(event.submitter);
  }
}
