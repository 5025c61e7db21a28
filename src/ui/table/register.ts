import { onEach, writesTo } from "../../platform/events";
import { PREFIX } from "../../platform/language";
import { onActorChange } from "../../platform/page";
import { SYSTEM_ID } from "../../platform/system";
import { openHitDialog } from "./hit-dialog";
import { keepSkyLive, openSky } from "./sky-panel";
import { decorateTracker, refreshRows } from "./tracker";

/** Buttons among the token controls, which are the ones that a user starts with. */
function addControls({ tokens }: Record<string, { tools?: Record<string, object> }>): void {
  const tools = tokens?.tools ?? {};
  const add = (key: string, icon: string, onChange: () => void): void => {
    const name = `manyShapes${key}`;
    const order = Object.keys(tools).length + 1;
    tools[name] = { name, order, onChange, title: `${PREFIX}.${key}.title`, icon, button: true };
  };
  add("Sky", "fa-solid fa-moon", openSky);
  if (game.user.isGM)
    add("Hit", "fa-solid fa-burst", () => {
      openHitDialog();
    });
}

export function registerTable(): void {
  Hooks.on("getSceneControlButtons", addControls);

  Hooks.on("renderCombatTracker", (tracker, html) => {
    decorateTracker(tracker.viewed, html);
  });
  onActorChange(refreshRows);
  // Whether Gauru is timed is a setting, and every actor has "Actor" in its UUID.
  onEach(writesTo("Setting"), ({ key }: Setting) => {
    if (key.startsWith(SYSTEM_ID)) refreshRows("Actor");
  });

  keepSkyLive();
}
