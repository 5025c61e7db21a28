import { choice, count, decimal, type Field, group, toggle } from "../platform/fields";
import { announce } from "../platform/hooks";
import { Setting } from "../platform/settings";
import { type MoonAnchor, PHASES } from "../rules/sky";
import { DEFAULTS } from "../rules/world";

function automation(key: string): Setting<boolean> {
  return new Setting(key, () => toggle(true));
}

function ease(key: string, initial: number): Setting<number> {
  return new Setting(key, () => count(initial, [0, 100]));
}

function sky<Value>(key: string, field: () => Field<Value>, hidden = false): Setting<Value> {
  const onChange = (): void => {
    announce("sky");
  };
  return new Setting(key, field, { hidden, onChange });
}

export const SETTINGS = {
  tokenArt: automation("tokenArt"),
  tokenFootprint: automation("tokenFootprint"),
  turnStart: automation("turnStart"),
  forcedReturns: automation("forcedReturns"),
  sceneEnd: automation("sceneEnd"),
  gauruLimit: automation("gauruLimit"),
  conversionRate: new Setting("conversionRate", () => count(DEFAULTS.conversionRate, [1, 20])),
  easeWhole: ease("easeWhole", DEFAULTS.extentEase.whole),
  easePart: ease("easePart", DEFAULTS.extentEase.part),
  easeHalf: ease("easeHalf", DEFAULTS.extentEase.half),
  moonCycle: sky("moonCycle", () => decimal(DEFAULTS.cycleDays, [1, 10_000])),
  sunrise: sky("sunrise", () => decimal(DEFAULTS.sunriseHour, [0, 1000])),
  sunset: sky("sunset", () => decimal(DEFAULTS.sunsetHour, [0, 1000])),
  moon: sky("moon", () => group<MoonAnchor>({ phase: choice(PHASES), time: decimal(0), pinned: toggle() }), true),
  /** The format that the world is stored in, or 0 before it has been stamped. */
  format: new Setting("format", () => decimal(0), { hidden: true }),
};

export function registerSettings(): void {
  for (const setting of Object.values(SETTINGS)) setting.register();
}
