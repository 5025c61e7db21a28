// Core shows notifications as HTML, so users' text must be escaped before it gets here.
import { mapValues } from "../../common/objects.mjs";
import { cleanHTML, escapeHTML, html } from "../html.mjs";
import { strict } from "../strict.mjs";

const list = html`<ol id="notifications" aria-live="polite"></ol>`.toElement();
document.body.append(list);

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
