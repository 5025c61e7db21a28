// Keeps the world in the browser between visits, and resets, exports and imports it.
import { checkWorldFile } from "../common/world-file.mjs";
import { host } from "./host.mjs";

/** Each core has a world of its own, because one that core 14 has saved cannot go back to 13. */
const KEY = `world-${host.core}`;
const controls = document.forms.controls.elements;
const resetDialog = document.querySelector("#reset");
const report = (text) => (controls.status.value = text);

function save() {
  try {
    localStorage.setItem(KEY, host.exportWorld());
    report("");
  } catch (error) {
    report(`The browser could not save this world, so export it before you leave. ${error.message}`);
  }
}

/** Starts over in the GM's seat, since only a GM can set up or migrate a world. */
async function replaceWorld(json) {
  host.connected().forEach(host.disconnect);
  await host.importWorld(json);
  save();
  await host.show("gm");
}

async function startDemo() {
  await replaceWorld("{}");
  await host.client("gm").sandbox.run(await (await fetch("/sandbox/demo.macro.js")).text());
}

function exportWorld() {
  const href = URL.createObjectURL(new Blob([host.exportWorld()], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "sandbox-world.json" }).click();
  URL.revokeObjectURL(href);
}

async function importWorld() {
  const [file] = controls.file.files;
  const text = await file.text();
  // The same file can then be chosen again.
  controls.file.value = "";
  try {
    checkWorldFile(file.name, text, host.core);
  } catch (error) {
    return report(error.message);
  }
  if (window.confirm(`Replace this world with ${file.name}? Export it first to keep it.`)) await replaceWorld(text);
}

/** Two tabs would be two servers, each writing over the other's world. The one that wrote last goes on. */
function yieldToOtherTab({ key }) {
  if (key !== KEY) return;
  host.connected().forEach(host.disconnect);
  for (const control of controls) control.disabled = true;
  report("This world is now open in another tab. Reload to go on here.");
}

export async function openSavedWorld(seat) {
  addEventListener("stored", save);
  addEventListener("storage", yieldToOtherTab);
  controls.export.addEventListener("click", exportWorld);
  controls.import.addEventListener("click", () => controls.file.click());
  controls.file.addEventListener("change", importWorld);
  controls.resetWorld.addEventListener("click", () => resetDialog.showModal());
  resetDialog.addEventListener("submit", ({ submitter: { value } }) => {
    if (value === "empty") replaceWorld("{}");
    if (value === "demo") startDemo();
  });

  const saved = localStorage.getItem(KEY);
  if (!saved) return startDemo();
  await host.importWorld(saved);
  await host.show(seat);
}
