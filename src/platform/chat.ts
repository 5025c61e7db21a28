import { isCore14 } from "./core";
import type { Source } from "./documents";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
/** Who sees a card: core 13's roll mode, or core 14's message mode. */
export type Visibility = (typeof VISIBILITIES)[number];

interface EitherCore {
  applyMode(data: Source, mode: string): unknown;
  applyRollMode(data: Source, mode: string): unknown;
  create(data: Source): Promise<ChatMessage | undefined>;
}

/** The user's choice in the chat sidebar. Core 14's in-character mode counts as public. */
export function chosenVisibility(): Visibility {
  const settings = game.settings as unknown as { get(namespace: string, key: string): string };
  const mode = settings.get("core", isCore14() ? "messageMode" : "rollMode");
  return VISIBILITIES.find((visibility) => mode.startsWith(visibility)) ?? "public";
}

export function visibilityOf({ whisper, blind, author }: ChatMessage): Visibility {
  if (!whisper.length) return "public";
  return blind ? "blind" : whisper.every((id) => id === author?.id) ? "self" : "gm";
}

export function createMessage(data: Source, visibility: Visibility): Promise<ChatMessage | undefined> {
  const messages = ChatMessage.implementation as unknown as EitherCore;
  if (isCore14()) messages.applyMode(data, visibility);
  else messages.applyRollMode(data, `${visibility}roll`);
  return messages.create(data);
}
