/** What the system uses of the token HUD. The Foundry types leave out `bind`, and that a closed HUD has no token. */
export interface TokenHud {
  readonly object: { actor: Actor | null } | undefined;
  readonly element: HTMLElement;
  bind(token: object): Promise<void>;
  close(): Promise<unknown>;
}

export function tokenHud(): TokenHud {
  return canvas.hud?.token as unknown as TokenHud;
}
