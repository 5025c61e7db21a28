import { cleanHTML, html, raw } from "../html.mjs";
import { ApplicationV2 } from "./application.mjs";
import { FormDataExtended } from "./forms.mjs";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    const { content = "" } = options;
    if (content.attributes?.length || (content.tagName ?? "DIV") !== "DIV")
      throw new Error("config.content must be a div with no attributes");
    return {
      ...options,
      content: content.innerHTML ?? cleanHTML(content),
      buttons: Object.fromEntries(options.buttons.map((button) => [button.action, button])),
    };
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons);
    const first = buttons.find((button) => button.default) ?? buttons[0];
    const button = (one) =>
      html`<button
        type="${one.type ?? "submit"}"
        class="${one.class}"
        data-action="${one.action}"
        ${one === first && "autofocus"}
        ${one.disabled && "disabled"}
      >
        ${one.icon && html`<i class="${one.icon}" inert></i>`}<span>${game.i18n.localize(one.label)}</span>
      </button>`;
    const form = html`<form class="dialog-form standard-form" autocomplete="off">
      <div class="dialog-content standard-form">${raw(this.options.content)}</div>
      <footer class="form-footer">${buttons.map(button)}</footer>
    </form>`.toElement();
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  _onClickAction(event, target) {
    if (target.dataset.action in this.options.buttons) this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, app) => {
        await options.submit?.(result, app);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true });
    });
  }

  static confirm({ yes, no, buttons = [], ...options } = {}) {
    const pair = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...pair, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options } = {}) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options } = {}) {
    return this.prompt({
      ...options,
      ok: { callback: (_event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }
}
