/** What a drag carries. The Foundry types know only a macro's. */
export type DragData = { type: string; uuid: string } & Partial<Record<string, string>>;

/** A handler that returns false has dealt with the drop, and core then leaves it alone. */
export function onHotbarDrop(handler: (data: DragData, slot: number) => boolean): void {
  // Core calls the hook before it looks at its own lock (foundryvtt#14713).
  Hooks.on("hotbarDrop", (bar, data, slot) => bar.locked || handler(data as unknown as DragData, slot));
}

/** Puts a script in a slot of the user's hotbar, reusing a macro of theirs that is the same. */
export async function assignMacro(data: { name: string; img: string; command: string }, slot: number): Promise<void> {
  const macro =
    game.macros.find(({ command, isAuthor }) => isAuthor && command === data.command) ??
    (await Macro.create({ ...data, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
