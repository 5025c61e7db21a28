// Reading forms, and core's two custom inputs.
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
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.object[image.dataset.edit] = image.getAttribute("src");
    for (const [name, value] of Object.entries(this.object)) this.set(name, value);
  }
}

class CustomInput extends HTMLElement {
  static formAssociated = true;
  #value;
  get name() {
    return this.getAttribute("name");
  }
  get form() {
    return this.closest("form");
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }
  get value() {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(value) {
    this.#value = value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  formDisabledCallback(disabled) {
    for (const control of this.querySelectorAll("button, input")) control.disabled = disabled;
  }
}

class ProseMirror extends CustomInput {
  connectedCallback() {
    if (this.querySelector(".editor-content")) return;
    this.innerHTML = html`<div class="editor-content">${raw(this.innerHTML)}</div>
      ${iconButton("", "Edit text", "pen-to-square", "toggle")}`;
    const [content, button] = this.children;
    const edit = () =>
      Object.assign(content, { innerHTML: this.value, contentEditable: true, role: "textbox", ariaLabel: "Text" });
    button.addEventListener("click", () => edit().focus());
    content.addEventListener("blur", () => content.innerHTML !== this.value && (this.value = content.innerHTML));
    if (!this.hasAttribute("toggled")) edit();
    this.formDisabledCallback(this.disabled);
  }
}

class FilePickerInput extends CustomInput {
  connectedCallback() {
    this.innerHTML = html`<input
        type="text"
        aria-label="File path"
        value="${this.value}"
        placeholder="${this.getAttribute("placeholder")}"
      />${game.user.can("FILES_BROWSE") && iconButton("", "Browse files", "file-import")}`;
    const [input, button] = this.children;
    const callback = (path) => (this.value = input.value = path);
    input.addEventListener("change", (event) => {
      event.stopPropagation();
      callback(input.value);
    });
    button?.addEventListener("click", () =>
      new foundry.applications.apps.FilePicker({ current: this.value, callback }).browse(),
    );
    this.formDisabledCallback(this.disabled);
  }
}

window.customElements.define("prose-mirror", ProseMirror);
window.customElements.define("file-picker", FilePickerInput);
