// The bar above the table, and the start of the demo.
import { host } from "./host.mjs";

const query = new URLSearchParams(location.search);
const { seat, core, theme } = document.forms.controls.elements;

seat.append(...Object.entries(host.users).map(([name, user]) => new Option(user.name, name)));
core.value = host.core;
seat.addEventListener("change", () => host.show(seat.value));
theme.addEventListener("change", () => host.theme(theme.value));
core.addEventListener("change", () => {
  query.set("core", core.value);
  query.set("theme", theme.value);
  location.search = query;
});

addEventListener("seats", () => {
  seat.value = host.shown;
  document.documentElement.style.colorScheme = theme.value = host.state.theme;
  for (const frame of document.querySelectorAll("iframe")) frame.classList.toggle("shown", frame.name === host.shown);
});

globalThis.host = host;
if (!query.has("empty")) {
  await host.show("gm");
  await host.client("gm").sandbox.run(await (await fetch("/sandbox/demo.macro.js")).text());
}
