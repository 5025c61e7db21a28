import { keepTokenSettings, missingSettings, setUpTokens } from "../../actions/token-setup";
import { isNewerWorld } from "../../models/formats";
import { renderTemplate } from "../common/templates";

function actorsToSetUp(): Actor[] {
  return game.actors.filter((actor) => actor.isOwner && missingSettings(actor).length > 0);
}

async function setUpAll(): Promise<void> {
  for (const actor of actorsToSetUp()) await setUpTokens(actor);
}

/** Heads an actor's sheet with the settings that its token lacks, and buttons to give or to decline them. */
export async function showTokenNotice(shown: Actor, sheet: HTMLElement): Promise<void> {
  const actor = shown.token?.baseActor ?? shown;
  const missing = actor.isOwner && !actor.pack && !isNewerWorld() ? missingSettings(actor) : [];
  const html = missing.length && (await renderTemplate("trust/token-notice", { missing, all: actorsToSetUp().length }));
  sheet.querySelector(".ms-token-notice")?.remove();
  if (!html) return;
  sheet.querySelector(".window-content")?.insertAdjacentHTML("afterbegin", html);
  const choices = { setUp: () => setUpTokens(actor), setUpAll, keep: () => keepTokenSettings(actor) };
  for (const [name, choose] of Object.entries(choices))
    sheet.querySelector(`.ms-token-notice [data-choice=${name}]`)?.addEventListener("click", () => void choose());
}
