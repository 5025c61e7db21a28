import type { Extent } from "../rules/form";
import type { Route } from "../rules/shifter";

/** The system's own hooks, and what each is called with. */
export interface SystemHooks {
  /** Before any dice or cost. A handler that returns `false` cancels the shift. */
  preShift: [actor: Actor, shift: { form: string; route: Route; extent: Extent; part: string | null }];
  /** After any change of form or parts, on the client that made it. */
  shift: [actor: Actor, shift: { from: string; form: string }];
  /** After a hit lands, on the client that landed it. */
  harm: [actor: Actor, hit: { amount: number; severity: string | null; silver: boolean; soak: number }];
  /** On every client, when a setting that the sun or moon depends on changes. */
  sky: [];
}

interface UntypedHooks {
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): unknown;
}

const hooks = Hooks as unknown as UntypedHooks;

/** Whether no handler objects. */
export function ask<Name extends keyof SystemHooks>(name: Name, ...args: SystemHooks[Name]): boolean {
  return hooks.call(`manyShapes.${name}`, ...args);
}

export function announce<Name extends keyof SystemHooks>(name: Name, ...args: SystemHooks[Name]): void {
  hooks.callAll(`manyShapes.${name}`, ...args);
}
