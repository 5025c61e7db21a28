import { onEach } from "../../platform/events";
import { PREFIX } from "../../platform/language";
import { onActorChange } from "../../platform/page";
import { SYSTEM_ID } from "../../platform/system";
import { openHitDialog } from "./hit-dialog";
import { openSky, refreshSky } from "./sky-panel";
import { decorateTracker, refreshRows } from "./tracker";

/** Buttons among the token controls, which are the ones that a user starts with. */
function addControls({ tokens }: Record<string, { tools?: Record<string, object> }>): void {
  const add = (name: string, key: string, icon: string, open: () => void): void => {
    if (!tokens?.tools) return;
    const order = Object.keys(tokens.tools).length + 1;
    const onChange = (): void => {
      open();
    };
    tokens.tools[name] = {
      name,
      order,
      onChange,
      title: `${PREFIX}.${key}`,
      icon: `fa-solid fa-${icon}`,
      button: true,
    };
  };
  add("manyShapesSky", "Sky.title", "moon", openSky);
  if (game.user.isGM) add("manyShapesHit", "Hit.title", "burst", openHitDialog);
}

export function registerTable(): void {
  Hooks.on("getSceneControlButtons", addControls);

  Hooks.on("renderCombatTracker", (tracker, html) => {
    decorateTracker(tracker.viewed, html);
  });
  onActorChange(refreshRows);
  // Whether Gauru is timed is a setting, and every actor has "Actor" in its UUID.
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: Setting) => {
      if (key.startsWith(SYSTEM_ID)) refreshRows("Actor");
    });

  onEach(["manyShapes.sky", "updateWorldTime"], () => {
    refreshSky("sky");
  });
  onEach(["updateScene", "canvasReady"], () => {
    refreshSky("scene");
  });
}
