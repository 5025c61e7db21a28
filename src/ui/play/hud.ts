import { targetOf } from "../../platform/apps";
import { tokenHud } from "../../platform/hud";
import { clamp } from "../../rules/numbers";
import { renderTemplate } from "../common/templates";
import { FORM_ROW_ACTIONS, formRow } from "./form-row";
import { wireHotbarDrags } from "./hotbar";
import { promptPack, selectedShifters } from "./pack";

let drawing: Promise<void> | undefined;

/** In screen pixels: the hotbar and the scene controls lie over the map within this much of its edge. */
const EDGE = 100;
/** In the HUD's pixels: its own bars stand this far above and below the token. */
const BARS = 56;

/** Core scales the HUD with the map. The buttons keep their size, and go above a token that has no room below it. */
function place(panel: HTMLElement, hud: HTMLElement): void {
  const { left, top, bottom, width } = hud.getBoundingClientRect();
  const zoom = width / hud.offsetWidth;
  const [wide, tall] = [panel.offsetWidth, panel.offsetHeight];
  const sidebar = document.querySelector("#sidebar")?.getBoundingClientRect().left ?? innerWidth;
  const x = clamp(left + (width - wide) / 2, EDGE, Math.max(0, sidebar - wide));
  const below = bottom + BARS * zoom;
  const y = below + tall < innerHeight - EDGE ? below : Math.max(0, top - BARS * zoom - tall);
  panel.style.transform = `scale(${1 / zoom}) translate(${x - left}px, ${y - top}px)`;
}

async function draw(): Promise<void> {
  const hud = tokenHud();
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
  // Core places the HUD after it calls the hook, and sizes it again when the token grows.
  const sizes = new ResizeObserver(() => {
    if (panel.isConnected) place(panel, element);
    else sizes.disconnect();
  });
  sizes.observe(element);
  sizes.observe(panel);
}

/** Opens a token's HUD, with the keyboard on the form that it wears. */
export async function openFormButtons(token: object): Promise<void> {
  const hud = tokenHud();
  await hud.bind(token);
  await drawing;
  hud.element.querySelector<HTMLElement>(".ms-form[aria-current]")?.focus();
}

export function registerHud(): void {
  Hooks.on("renderTokenHUD", () => {
    drawing = draw();
  });
}
