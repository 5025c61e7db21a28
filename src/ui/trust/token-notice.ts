import { declineSettings, missingSettings, setUpTokens } from "../../actions/token-setup";
import { isNewerWorld } from "../../models/formats";
import { tokensOf } from "../../models/tokens";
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
  const context = missing.length && { missing, placed: tokensOf(actor).length, all: actorsToSetUp().length };
  const html = context && (await renderTemplate("trust/token-notice", context));
  sheet.querySelector(".ms-token-notice")?.remove();
  if (!html) return;
  sheet.querySelector(".window-content")?.insertAdjacentHTML("afterbegin", html);
  const choices = { setUp: () => setUpTokens(actor), setUpAll, keep: () => declineSettings(actor) };
  for (const [name, choose] of Object.entries(choices))
    sheet.querySelector(`.ms-token-notice [data-choice=${name}]`)?.addEventListener("click", () => void choose());
}
