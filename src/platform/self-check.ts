import type { TypedApp } from "./apps";
import { PREFIX } from "./language";
import { SYSTEM_ID } from "./system";

/** Built apart, and installed beside the main script. */
const SUITE = "./diagnostics.mjs";

/** Adds the self-check to the settings. Foundry makes and renders a menu's window, and only then is its script loaded. */
export function registerSelfCheck(Base: typeof TypedApp): void {
  class SelfCheckMenu extends Base {
    override async render(): Promise<this> {
      const suite = (await import(/* @vite-ignore */ SUITE)) as typeof import("../diagnostics/suite");
      await suite.openSelfCheck(Base);
      return this;
    }
  }
  const key = `${PREFIX}.SelfCheck`;
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: `${key}.title`,
    label: `${key}.open`,
    hint: `${key}.hint`,
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu as never,
    restricted: true,
  });
}
