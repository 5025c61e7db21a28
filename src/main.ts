import { api } from "./api";
import { registerDocuments } from "./documents/register";
import { registerData } from "./models/register";
import { registerSettings } from "./models/settings";

Hooks.once("init", () => {
  registerSettings();
  registerData();
  registerDocuments();
  Object.assign(game.system, { api });
});
