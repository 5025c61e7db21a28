import { migrateWorld } from "../../actions/migration";
import { saveSetAside } from "../../actions/repair";
import { FORMAT, isNewerWorld } from "../../models/formats";
import { SETTINGS } from "../../models/settings";
import { notesOf, sourceOf } from "../../platform/documents";
import { t } from "../../platform/language";
import { notify } from "../../platform/notify";
import { forbidWrites } from "../../platform/rewrite";
import { registerSelfCheck } from "../../platform/self-check";
import { BaseApp } from "../common/apps";
import { showFaults } from "./repair-notice";
import { showTokenNotice } from "./token-notice";

function newerWarning(): string {
  return t("World.newer", { stored: SETTINGS.format.value, known: FORMAT });
}

export function registerTrust(): void {
  registerSelfCheck(BaseApp);
  Hooks.on("renderActorSheetV2", ({ actor }, element) => {
    void showTokenNotice(actor, element);
    void showFaults(actor, element);
  });
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    if (!notesOf(options).rewrite) saveSetAside(actor, sourceOf(changes));
  });
  Hooks.on("preUpdateItem", (item, changes, options) => {
    if (!notesOf(options).rewrite) saveSetAside(item, sourceOf(changes));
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
