// A window's header, and moving and resizing it.
import { html, iconButton } from "../html.mjs";

/** Calls `move` with the distance dragged from where the pointer went down. */
export function follow(down, move, drop = () => {}) {
  const stop = new AbortController();
  const report = (callback) => (event) => callback(event.clientX - down.clientX, event.clientY - down.clientY);
  addEventListener("pointermove", report(move), stop);
  addEventListener("pointerup", report(drop), stop);
  addEventListener("pointerup", () => stop.abort(), stop);
}

export function buildFrame(app) {
  const { tag, classes, window } = app.options;
  const element = Object.assign(document.createElement(tag), { id: app.id, className: classes.join(" ") });
  if (!window.frame) return element;
  element.innerHTML = html`<header class="window-header">
      <i class="window-icon ${window.icon}" inert></i>
      <h1 class="window-title"></h1>
      ${iconButton("close", "Close Window", "xmark", "header-control window-close")}
    </header>
    <section class="window-content ${window.contentClasses.join(" ")}"></section>
    ${window.resizable && html`<div class="window-resize-handle"></div>`}`;

  const [header, , handle] = element.children;
  header.addEventListener("pointerdown", (event) => {
    const { left, top } = app.position;
    if (!event.target.closest("button")) follow(event, (x, y) => app.setPosition({ left: left + x, top: top + y }));
  });
  handle?.addEventListener("pointerdown", (event) => {
    const { offsetWidth, offsetHeight } = element;
    follow(event, (x, y) => app.setPosition({ width: offsetWidth + x, height: offsetHeight + y }));
  });
  return element;
}

export function place(element, position) {
  for (const side of ["width", "height"]) element.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
  for (const [edge, room] of [
    ["left", innerWidth - element.offsetWidth],
    ["top", innerHeight - element.offsetHeight],
  ]) {
    position[edge] = Math.max(0, Math.min(position[edge] ?? room / 2, room));
    element.style[edge] = `${Math.round(position[edge])}px`;
  }
}
