import { instances } from "../apps/application.mjs";
import { strict } from "../strict.mjs";
import { undoTokens } from "./history.mjs";
import { Tour } from "./tours.mjs";

let closed = false;

export const keybindings = strict("game.keybindings", {
  actions: new Map(),
  initialize: () => (closed = true),
  register(namespace, action, config) {
    if (closed) throw new Error("You cannot register a Keybinding after the init hook");
    keybindings.actions.set(`${namespace}.${action}`, { editable: [], uneditable: [], ...config });
  },
});

function dismiss() {
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  if (Tour.activeTour) Tour.activeTour.exit();
  else if (windows.length) for (const app of windows) app.close({ closeKey: true });
  else canvas.tokens.releaseAll();
}

function target({ isShift }) {
  const token = canvas.tokens.hover ?? canvas.tokens.get(document.activeElement.dataset.tokenId);
  token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
}

keybindings.register("core", "dismiss", { uneditable: [{ key: "Escape" }], onDown: dismiss });
keybindings.register("core", "target", {
  editable: [{ key: "KeyT" }, { key: "KeyT", modifiers: ["Shift"] }],
  onDown: target,
});

keybindings.register("core", "undo", { uneditable: [{ key: "KeyZ", modifiers: ["Control"] }], onDown: undoTokens });
for (let slot = 1; slot <= 10; slot++) {
  const onDown = () => (ui.hotbar.execute(slot), true);
  keybindings.register("core", `executeMacro${slot % 10}`, { editable: [{ key: `Digit${slot % 10}` }], onDown });
}

/** No binding fires while such an element has the focus. */
function takesKeys(element) {
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

addEventListener("keydown", (event) => {
  if (event.repeat || takesKeys(event.target)) return;
  const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
  const pressed = ({ key, modifiers = [] }) =>
    key === event.code && Object.entries(held).every(([name, down]) => modifiers.includes(name) === down);
  for (const { editable, uneditable, restricted, onDown } of keybindings.actions.values()) {
    if ((restricted && !game.user.isGM) || ![...editable, ...uneditable].some(pressed)) continue;
    if (onDown?.({ event, key: event.code, isShift: held.Shift, isControl: held.Control, isAlt: held.Alt }))
      return event.preventDefault();
  }
});
