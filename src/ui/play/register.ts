import { registerHotbar } from "./hotbar";
import { registerHud } from "./hud";
import { registerKeys } from "./keys";
import { keepLive } from "./live";
import { macros } from "./macros";

export function registerPlay(): void {
  registerHud();
  registerHotbar();
  registerKeys();
  keepLive();
  Object.assign(game.system, { ui: macros });
}
