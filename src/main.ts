import { api } from "./api";
import { registerDocuments } from "./documents/register";
import { registerData } from "./models/register";
import { registerSettings } from "./models/settings";
import { registerInterface } from "./ui/register";

Hooks.once("init", () => {
  registerSettings();
  registerData();
  registerDocuments();
  registerInterface();
  Object.assign(game.system, { api });
});
