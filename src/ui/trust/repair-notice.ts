import { faultsOf, repair } from "../../actions/repair";
import { isNewerWorld } from "../../models/formats";
import { tell } from "../common/feedback";
import { renderTemplate } from "../common/templates";

/** Heads an actor's sheet, whichever sheet that is, with what is wrong and a way to put it right. */
export async function showFaults(actor: Actor, sheet: HTMLElement): Promise<void> {
  // What a newer version has stored is not a fault.
  const faults = actor.isOwner && !actor.pack && !isNewerWorld() ? faultsOf(actor) : [];
  const html = await renderTemplate("trust/repair", { faults });
  sheet.querySelector(".ms-repair")?.remove();
  if (faults.length) sheet.querySelector(".window-content")?.insertAdjacentHTML("afterbegin", html);
  sheet.querySelector(".ms-repair button")?.addEventListener("click", () => void tell(repair(actor)));
}
