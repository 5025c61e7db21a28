import type { Source } from "./documents";
import { onEach, writesTo } from "./events";

/** What matches in the main page, and in each window that core 14 has popped out into a page of its own. */
export function findEverywhere(selector: string): HTMLElement[] {
  const pages = new Set([document]);
  for (const app of foundry.applications.instances.values()) if (app.rendered) pages.add(app.element.ownerDocument);
  return [...pages].flatMap((page) => [...page.querySelectorAll<HTMLElement>(selector)]);
}

/**
 * Calls back whenever an actor may have changed, come or gone. It gives a UUID that is part of that actor's: an unlinked
 * token's actor has those of its scene, its token and its sidebar actor in its own, and changes with each of them.
 */
export function onActorChange(handler: (uuid: string) => void): void {
  for (const hook of writesTo("Actor", "Item", "ActiveEffect", "Token", "Scene"))
    onEach([hook], ({ uuid }: { uuid: string }, changes: Source) => {
      if (!/update(Token|Scene)/.test(hook) || ["actorId", "actorLink", "delta"].some((key) => key in changes))
        handler(uuid.replace(/\.(Item|ActiveEffect)\..*/, ""));
    });
}
