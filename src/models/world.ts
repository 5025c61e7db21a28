import { flagsOf } from "../platform/documents";
import { isOneOf, whole } from "../rules/numbers";
import type { Sky } from "../rules/sky";
import { type Aura, REALMS, type World } from "../rules/world";
import { SETTINGS } from "./settings";
import { sceneOf } from "./tokens";

export const MOST_AURA = 10;

export function hourLength(): number {
  const { minutesPerHour, secondsPerMinute } = game.time.calendar.days;
  return minutesPerHour * secondsPerMinute;
}

export function currentSky(): Sky {
  const hour = hourLength();
  return {
    now: game.time.worldTime,
    day: game.time.calendar.days.hoursPerDay * hour,
    sunrise: SETTINGS.sunrise.value * hour,
    sunset: SETTINGS.sunset.value * hour,
    cycleDays: SETTINGS.moonCycle.value,
    anchor: SETTINGS.moon.value,
  };
}

export function auraOf(scene: Scene | null | undefined): Aura {
  const aura = scene && flagsOf(scene).aura;
  return aura && isOneOf(REALMS, aura.realm)
    ? { realm: aura.realm, rating: whole(aura.rating, 0, MOST_AURA) }
    : { realm: "none", rating: 0 };
}

/** The world around an actor. Each fact is read when a rule asks for it, which data preparation never does. */
export class WorldAround implements World {
  constructor(private readonly actor: Actor) {}

  get sky(): Sky {
    return currentSky();
  }

  get hour(): number {
    return hourLength();
  }

  get aura(): Aura {
    return auraOf(sceneOf(this.actor));
  }

  /** With turn starts switched off nothing would reset a turn's limits, so none is counted. */
  get inCombat(): boolean {
    if (!SETTINGS.turnStart.value) return false;
    return game.combats.some((combat) => combat.started && combat.combatants.some(({ actor }) => actor === this.actor));
  }

  get forcedReturns(): boolean {
    return SETTINGS.forcedReturns.value;
  }

  get gauruLimit(): boolean {
    return SETTINGS.gauruLimit.value;
  }

  get extentEase(): World["extentEase"] {
    return { whole: SETTINGS.easeWhole.value, part: SETTINGS.easePart.value, half: SETTINGS.easeHalf.value };
  }
}
