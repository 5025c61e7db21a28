import { PREFIX } from "./language";
import { SYSTEM_ID } from "./system";

/** Calls one handler, without arguments, for each of several core hooks. */
export function onEach(hooks: string[], handler: () => void): void {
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
