import type { Source } from "./documents";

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
  const hooks = Hooks as unknown as {
    on(name: string, handler: (changed: { uuid: string }, data: Source) => void): void;
  };
  for (const name of ["Actor", "Item", "ActiveEffect", "Token", "Scene"]) {
    for (const verb of ["create", "update", "delete"]) {
      hooks.on(verb + name, ({ uuid }, changes) => {
        const moved = verb === "update" && /Token|Scene/.test(name);
        if (moved && !["actorId", "actorLink", "delta"].some((key) => key in changes)) return;
        handler(uuid.replace(/\.(Item|ActiveEffect)\..*/, ""));
      });
    }
  }
}
