// Markup for the sandbox's own interface. Whatever is put into an `html` template is escaped, unless it is markup itself.

export const escapeHTML = (text) =>
  String(text).replace(
    /[&<>"']/g,
    (sign) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" })[sign],
  );

export function parseHTML(text) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: text });
  const { children } = document.importNode(content, true);
  return children.length > 1 ? children : children[0];
}

/** Markup stays markup, less anything that would run. */
export function cleanHTML(text) {
  const template = Object.assign(document.createElement("template"), { innerHTML: text });
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style")) element.remove();
    for (const name of element.getAttributeNames()) if (name.startsWith("on")) element.removeAttribute(name);
  }
  return template.innerHTML;
}

class Markup {
  constructor(text) {
    this.text = text;
  }
  toString() {
    return this.text;
  }
  toElement() {
    return parseHTML(this.text);
  }
}

export const raw = (text) => new Markup(text);

function show(value) {
  if (Array.isArray(value)) return value.map(show).join("");
  return value instanceof Markup ? value.text : escapeHTML(value === false ? "" : (value ?? ""));
}

export const html = (strings, ...values) => raw(strings.reduce((text, next, i) => text + show(values[i - 1]) + next));

export const icon = (name) => html`<i class="fa-solid fa-${name}" inert></i>`;

export const iconButton = (action, label, name, classes = "") =>
  html`<button type="button" class="icon ${classes}" data-action="${action}" aria-label="${label}" title="${label}">
    ${icon(name)}
  </button>`;
