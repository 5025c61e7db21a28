import { PREFIX } from "./language";
import { SYSTEM_ID } from "./system";

/** The hooks that core calls when documents of these kinds are made, changed or deleted. */
export function writesTo(...names: string[]): string[] {
  return names.flatMap((name) => ["create", "update", "delete"].map((verb) => verb + name));
}

/** Calls one handler for each of several hooks, with whatever they pass. */
export function onEach(hooks: string[], handler: (...passed: never[]) => void): void {
  for (const hook of hooks) Hooks.on(hook as "ready", handler);
}

/** A keybinding that users may change. Its name and hint are under `Keys.<id>`. */
export function onKey(id: string, binding: { key: string; modifiers: "Shift"[] }, handler: () => void): void {
  game.keybindings.register(SYSTEM_ID, id, {
    name: `${PREFIX}.Keys.${id}.name`,
    hint: `${PREFIX}.Keys.${id}.hint`,
    editable: [binding as never],
    onDown: () => {
      handler();
      return true;
    },
  });
}
