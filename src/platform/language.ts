import { type Phrase, phrase, type Text } from "../rules/text";

export const PREFIX = "MANYSHAPES";

function spell(value: number | Text | Text[]): string {
  if (typeof value === "number") return String(value).replace("-", "−");
  return Array.isArray(value) ? game.i18n.getListFormatter().format(value.map(say)) : say(value);
}

/** Text in the user's language. The result is plain text: whatever shows it must escape it. */
export function say(text: Text): string {
  if (typeof text === "string") return text;
  const key = `${PREFIX}.${text.key}`;
  if (!text.data) return game.i18n.localize(key);
  return game.i18n.format(
    key,
    Object.fromEntries(Object.entries(text.data).map(([name, value]) => [name, spell(value)])),
  );
}

export function t(key: string, data?: Phrase["data"]): string {
  return say(phrase(key, data));
}
