// Reading forms, and core's text editor.
import { html, iconButton, raw } from "../html.mjs";

function cast(value, type) {
  if (type === "Number") return value === "" || value === null ? null : Number(value);
  return type === "Boolean" ? String(value) === "true" : value;
}

function read(input, group) {
  if (input.type === "radio") return group.find((radio) => radio.checked)?.value ?? null;
  if (input.type === "checkbox")
    return input.hasAttribute("value") ? (input.checked ? input.value : null) : input.checked;
  return input.type === "select-multiple" ? Array.from(input.selectedOptions, (option) => option.value) : input.value;
}

/** `object` is flat. Disabled inputs are left out, and read-only ones are not. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form) {
    super();
    const inputs = [...form.elements].filter((input) => input.name && !input.matches("button, fieldset, :disabled"));
    for (const name of new Set(inputs.map((input) => input.name))) {
      const group = inputs.filter((input) => input.name === name);
      const values = group.map((input) =>
        cast(read(input, group), input.dataset.dtype ?? (["number", "range"].includes(input.type) && "Number")),
      );
      this.object[name] = group.length > 1 && group[0].type !== "radio" ? values : values[0];
    }
    for (const [name, value] of Object.entries(this.object)) this.set(name, value);
  }
}

/** It reports a change when it is saved or taken out of the page, and not when it loses the focus. */
class ProseMirror extends HTMLElement {
  static formAssociated = true;
  open = false;
  #saved;
  get name() {
    return this.getAttribute("name");
  }
  get value() {
    return this.open ? this.firstElementChild.innerHTML : this.#saved;
  }

  isDirty() {
    return this.value !== this.#saved;
  }

  connectedCallback() {
    this.#saved = this.getAttribute("value");
    this.innerHTML = html`<div class="editor-content">${raw(this.innerHTML)}</div>
      ${iconButton("", "Edit text", "pen-to-square")}`;
    const [content, button] = this.children;
    button.onclick = () => {
      if (this.open) this.#save();
      else Object.assign(content, { innerHTML: this.#saved, role: "textbox", ariaLabel: "Text" });
      content.contentEditable = this.open = button.ariaLabel === "Edit text";
      button.ariaLabel = this.open ? "Save text" : "Edit text";
      content.focus();
    };
  }

  disconnectedCallback() {
    if (this.open) this.#save();
  }

  #save() {
    const changed = this.isDirty();
    [this.#saved, this.open] = [this.value, false];
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

window.customElements.define("prose-mirror", ProseMirror);
