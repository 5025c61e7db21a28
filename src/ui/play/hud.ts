import { targetOf } from "../../platform/apps";
import { onRenderTokenHud, type TokenHud, tokenHud } from "../../platform/hud";
import { renderTemplate } from "../common/templates";
import { FORM_ROW_ACTIONS, formRow } from "./form-row";
import { wireHotbarDrags } from "./hotbar";
import { promptPack, selectedShifters } from "./pack";

let drawing: Promise<void> | undefined;

async function draw(hud: TokenHud): Promise<void> {
  const { element } = hud;
  const actor = hud.object?.actor;
  const row = actor && formRow(actor);
  element.querySelector(".ms-hud")?.remove();
  if (!row) return;
  // It goes in at once, so that a render which follows hard on this one finds it and takes it out.
  const panel = element.appendChild(document.createElement("div"));
  panel.className = "many-shapes ms-hud";
  panel.addEventListener("click", (event) => {
    const button = targetOf(event).closest("button");
    const action = button?.dataset.action ?? "";
    if (action === "msPack") void promptPack("war", event);
    else if (button) FORM_ROW_ACTIONS[action]?.call({ actor }, event, button);
  });
  // The HUD is a form, so core's own Escape is silent while one of these buttons has the focus.
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && void hud.close());
  panel.innerHTML = await renderTemplate("play/hud", { row, selected: selectedShifters().length });
  wireHotbarDrags(panel, actor);
}

/** Opens a token's HUD, with the keyboard on the form that it wears. */
export async function openFormButtons(token: object): Promise<void> {
  const hud = tokenHud();
  await hud.bind(token);
  await drawing;
  hud.element.querySelector<HTMLElement>(".ms-form[aria-current]")?.focus();
}

export function registerHud(): void {
  onRenderTokenHud((hud) => {
    drawing = draw(hud);
  });
}
