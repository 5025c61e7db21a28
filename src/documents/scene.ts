import { updateSource } from "../platform/documents";

const GLOBAL_LIGHT = "environment.globalLight.enabled";

/** Foundry's new scene has Token Vision and no light, so even a token with vision shows its player a black map. */
export function lightNewScenes(): void {
  Hooks.on("preCreateScene", (scene, data) => {
    if (!foundry.utils.hasProperty(data, GLOBAL_LIGHT)) updateSource(scene, { [GLOBAL_LIGHT]: true });
  });
}
