import { migrateWorld } from "../../actions/migration";
import { saveSetAside } from "../../actions/repair";
import { FORMAT, isNewerWorld } from "../../models/formats";
import { SETTINGS } from "../../models/settings";
import { sourceOf } from "../../platform/documents";
import { t } from "../../platform/language";
import { notify } from "../../platform/notify";
import { forbidWrites } from "../../platform/rewrite";
import { registerSelfCheck } from "../../platform/self-check";
import { BaseApp } from "../common/apps";
import { showFaults } from "./repair-notice";

function newerWarning(): string {
  return t("World.newer", { stored: SETTINGS.format.value, known: FORMAT });
}

export function registerTrust(): void {
  registerSelfCheck(BaseApp);
  Hooks.on("renderActorSheetV2", (sheet, element) => void showFaults(sheet.actor, element));
  Hooks.on("preUpdateActor", (actor, changes) => {
    saveSetAside(actor, sourceOf(changes));
  });
  Hooks.on("preUpdateItem", (item, changes) => {
    saveSetAside(item, sourceOf(changes));
  });
  Hooks.once("setup", () => {
    if (isNewerWorld())
      forbidWrites(() => {
        notify("warn", newerWarning());
      });
  });
  Hooks.once("ready", () => {
    if (isNewerWorld()) ui.notifications.warn(newerWarning(), { permanent: true });
    else void migrateWorld();
  });
}
