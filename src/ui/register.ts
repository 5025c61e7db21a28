import { registerActors } from "./actors/register";
import { registerCards } from "./cards/register";
import { registerHelpers } from "./common/helpers";
import { loadPartials } from "./common/templates";
import { registerItems } from "./items/register";
import { registerPlay } from "./play/register";
import { registerTable } from "./table/register";
import { registerTrust } from "./trust/register";
import { registerWelcome } from "./welcome/register";

export function registerInterface(): void {
  registerHelpers();
  void loadPartials();
  registerActors();
  registerItems();
  registerPlay();
  registerCards();
  registerTable();
  registerTrust();
  registerWelcome();
}
