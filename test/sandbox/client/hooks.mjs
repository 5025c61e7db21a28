import { refuse } from "./strict.mjs";

let lastId = 0;

/** Listeners are never awaited, and one that throws does not stop the rest. */
function run(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    Hooks.onError(entry.hook, error, { log: "error" });
  }
}

export const Hooks = {
  events: {},
  on(hook, fn, { once = false } = {}) {
    if (hook === "renderChatMessage") refuse("renderChatMessage is deprecated: use renderChatMessageHTML.");
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { hook, fn, once, id: ++lastId }];
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, listener) {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },
  call: (hook, ...args) => (Hooks.events[hook] ?? []).every((entry) => run(entry, args) !== false),
  callAll(hook, ...args) {
    for (const entry of Hooks.events[hook] ?? []) run(entry, args);
    return true;
  },
  onError(location, error, { msg = "", log = null, notify = null, ...data } = {}) {
    if (log) console[log](msg || location, error);
    if (notify) ui.notifications[notify](msg || error.message, { console: false });
    if (location !== "error") Hooks.callAll("error", location, error, data);
  },
};
