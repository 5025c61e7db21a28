// Notifications and tooltips. Core shows both as HTML, so users' text must be escaped before it gets here.
import { mapValues } from "../../common/objects.mjs";
import { cleanHTML, escapeHTML, html } from "../html.mjs";
import { strict } from "../strict.mjs";

const list = html`<ol id="notifications" aria-live="polite"></ol>`.toElement();
const tip = html`<aside id="tooltip" role="tooltip" popover="manual"></aside>`.toElement();
document.body.append(list, tip);

function notify(given, type = "info", options = {}) {
  const element = html`<li class="notification ${type}"></li>`.toElement();
  const notice = {
    type,
    pct: 0,
    message: "",
    remove: () => element.remove(),
    update({ message, pct = notice.pct, localize, format }) {
      if (format) notice.message = game.i18n.format(message, mapValues(format, escapeHTML));
      else if (message) notice.message = localize ? game.i18n.localize(message) : String(message);
      element.innerHTML = cleanHTML(notice.message);
      element.style.setProperty("--filled", (notice.pct = pct));
      if (pct >= 1) setTimeout(notice.remove, 500);
    },
  };
  notice.update({ ...options, message: given });
  list.append(element);
  if (list.children.length > 5) list.firstElementChild.remove();
  if (!options.permanent && !options.progress) setTimeout(notice.remove, 5000);
  if (options.console !== false)
    console[{ error: "error", warning: "warn" }[type] ?? "info"](given instanceof Error ? given : notice.message);
  return notice;
}

export const notifications = strict("ui.notifications", {
  notify,
  ...mapValues(
    { info: "info", success: "success", warn: "warning", error: "error" },
    (type) => (message, options) => notify(message, type, options),
  ),
  remove: (notice) => notice.remove(),
  clear: () => list.replaceChildren(),
});

export const tooltip = strict("game.tooltip", {
  deactivate: () => tip.togglePopover(false),
  activate(element, { text = element.dataset.tooltipText } = {}) {
    const { tooltip: key, tooltipHtml } = element.dataset;
    if (text || !(key || tooltipHtml)) tip.textContent = text || element.ariaLabel;
    else tip.innerHTML = cleanHTML(tooltipHtml ?? game.i18n.localize(key));
    tip.togglePopover(Boolean(tip.textContent));
    const { left, width, top, bottom } = element.getBoundingClientRect();
    tip.style.left = `${Math.clamp(left + (width - tip.offsetWidth) / 2, 0, innerWidth - tip.offsetWidth)}px`;
    tip.style.top = `${bottom + tip.offsetHeight + 6 < innerHeight ? bottom + 6 : top - tip.offsetHeight - 6}px`;
  },
});

addEventListener("pointerdown", tooltip.deactivate);
addEventListener("pointerover", ({ target }) => {
  const element = target.closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
  if (element) tooltip.activate(element);
  else tooltip.deactivate();
});
