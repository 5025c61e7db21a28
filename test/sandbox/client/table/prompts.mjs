// The small forms with which a GM sets up a world.
import { DialogV2 } from "../apps/dialog.mjs";
import { checkbox, field, options } from "../apps/windows.mjs";
import { toOperators } from "../data/operators.mjs";
import { CompendiumCollection } from "../game/packs.mjs";
import { html } from "../html.mjs";
import { v14 } from "../link.mjs";

/** It is modal, so that a double click opens only one. */
const ask = (title, ...fields) => DialogV2.input({ window: { title }, modal: true, content: html`${fields}`.text });
const NAME = field("Name", html`<input type="text" name="name" autofocus />`);
const select = (name, choices, chosen) =>
  html`<select name="${name}">
    ${options(choices, chosen)}
  </select>`;

export async function promptCreate(documentName) {
  const { documentClass, typeLabels } = CONFIG[documentName];
  const types = documentClass.TYPES.slice(1).map((type) => [type, typeLabels[type]]);
  const type = types.length > 0 && field("Type", select("type", Object.fromEntries(types)));
  const data = await ask(`Create ${documentName}`, NAME, type);
  if (data) await documentClass.create({ ...data, name: data.name.trim() || documentName }, { renderSheet: true });
}

export async function promptCreateCompendium() {
  const data = await ask("Create Compendium", NAME, field("Type", select("type", { Actor: "Actor", Item: "Item" })));
  if (data) await CompendiumCollection.createCompendium({ label: data.name.trim() || "Compendium", type: data.type });
}

export async function promptScene(scene) {
  const data = await ask(
    `Scene: ${scene.name}`,
    field("Token Vision", checkbox("tokenVision", scene.tokenVision)),
    field("Global Illumination", checkbox("environment.globalLight.enabled", scene.environment.globalLight.enabled)),
  );
  if (data) await scene.update(data);
}

const LEVELS = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };

export async function promptOwnership(document) {
  const row = ({ id, name }) => field(name, select(id, { ...LEVELS, "": "Default" }, document.ownership[id] ?? ""));
  const data = await ask(
    `Ownership: ${document.name}`,
    field("All Players", select("default", LEVELS, document.ownership.default)),
    game.users.players.map(row),
  );
  if (!data) return;
  const levels = Object.entries({ ...document.ownership, ...data }).filter(([, level]) => level !== "");
  const ownership = Object.fromEntries(levels.map(([id, level]) => [id, Number(level)]));
  // Core has replaced the whole field in both of these ways, and neither calls a hook.
  if (v14) await document.update(toOperators({ "==ownership": ownership }), { noHook: true });
  else await document.update({ ownership }, { diff: false, recursive: false, noHook: true });
}

export async function promptDelete(document) {
  const content = html`<p>Delete ${document.name}?</p>`.text;
  if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content }))
    await document.delete();
}
