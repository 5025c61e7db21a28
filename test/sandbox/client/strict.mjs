// The sandbox refuses what it does not know, where Foundry might return undefined or only warn.

/** Logs as well as throws, so that a `catch` in the system cannot hide the fault. */
export function refuse(message) {
  const error = new Error(`Sandbox: ${message}`);
  console.error(error);
  throw error;
}

// Promises, JSON and Handlebars ask any object for these.
const PROBES = new Set(["then", "toJSON", "toHTML"]);

/** Makes reading a missing member of an object throw. */
export const strict = (name, members) =>
  new Proxy(members, {
    get(target, key, receiver) {
      if (key in target || typeof key === "symbol" || PROBES.has(key)) return Reflect.get(target, key, receiver);
      return refuse(`${name ?? receiver.constructor.name}.${key} is not part of the sandbox.`);
    },
  });

/** The same for instances of a class and of its subclasses. */
export function strictClass({ prototype }) {
  Object.setPrototypeOf(prototype, strict(null, Object.create(Object.getPrototypeOf(prototype))));
}

export function deprecate(object, names, advice) {
  for (const name of names) {
    Object.defineProperty(object, name, { configurable: true, get: () => refuse(`${name} is deprecated: ${advice}.`) });
  }
}
