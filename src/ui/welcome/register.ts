import { createMessage } from "../../platform/chat";
import { toggle } from "../../platform/fields";
import { Setting } from "../../platform/settings";
import { renderTemplate } from "../common/templates";
import { registerTours, startTour } from "./tours";

const welcomed = new Setting("welcomed", toggle, { hidden: true });

/** Whispers the card to the GMs, once in a world's life. */
async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || welcomed.value) return;
  const content = await renderTemplate("welcome/card", {});
  if (await createMessage({ content, speaker: { alias: game.system.title } }, "gm")) await welcomed.set(true);
}

export function registerWelcome(): void {
  welcomed.register();
  Hooks.once("ready", () => void Promise.all([registerTours(), welcome()]));
  Hooks.on("renderChatMessageHTML", (_message, html) => {
    for (const button of html.querySelectorAll<HTMLElement>("[data-ms-tour]"))
      button.onclick = () => {
        // A tour's keys are Foundry's, which are silent while this button has the focus.
        button.blur();
        return startTour(button.dataset.msTour ?? "");
      };
  });
}
