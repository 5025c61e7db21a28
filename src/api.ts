import type { Verdict } from "./actions/act";
import {
  actorArgument,
  badArgument,
  booleanArgument,
  choiceArgument,
  hitArgument,
  integerArgument,
  optionsArgument,
  severityArgument,
  shiftArguments,
  tokensArgument,
  tuningArgument,
} from "./actions/arguments";
import { attack } from "./actions/attack";
import { dealHits, harm, heal, landWaitingHit, targetsOf } from "./actions/harm";
import { previewShift } from "./actions/preview";
import { roll } from "./actions/roll";
import { endScene, setMoon } from "./actions/scene";
import { frenzy, shift, type ShiftVerdict } from "./actions/shift";
import { undo } from "./actions/undo";
import { currentSky } from "./models/world";
import { say } from "./platform/language";
import type { ActionCost, Route } from "./rules/shifter";
import { moonOf, type Phase, PHASES } from "./rules/sky";
import { phrase } from "./rules/text";
import type { Status } from "./rules/track";

export interface ApiPreview {
  route: Route;
  refused: string | null;
  action: ActionCost;
  chance: number;
  dice?: number;
  bonus?: number;
  target?: number;
  /** The chances of an exceptional success and of a botch, in the games that have them. */
  exceptional?: number;
  botch?: number;
  /** The figures that would change, by trait id. */
  changes: Record<string, { from: number; to: number }>;
  events: string[];
  worsens: boolean;
  falls: Status | null;
}

const HIT_KEYS = ["amount", "severity", "silver"];

/** `game.system.api`. Nothing here opens a dialog. Its arguments come from macros, so none is trusted. */
export const api = {
  async preview(actor: unknown, form: unknown, options?: unknown): Promise<ApiPreview> {
    const { shifter, request } = await shiftArguments(actorArgument(actor).actor, form, options);
    const { route, refused, action, check, odds, forecast } = previewShift(shifter, request);
    const { success: chance, ...otherOdds } = odds;
    const { game } = shifter;
    return {
      route,
      refused: refused && say(refused),
      action,
      chance,
      ...otherOdds,
      ...(check && { [game.pooled ? "dice" : "bonus"]: game.size(check), target: check.target }),
      changes: Object.fromEntries(forecast?.changes.map(({ id, from, value }) => [id, { from, to: value }]) ?? []),
      events: forecast?.events.map(say) ?? [],
      worsens: forecast?.worsens ?? false,
      falls: forecast?.falls ?? null,
    };
  },

  async shift(actor: unknown, form: unknown, options?: unknown): Promise<ShiftVerdict> {
    const subject = actorArgument(actor).actor;
    return shift(subject, (await shiftArguments(subject, form, options)).request);
  },

  async harm(actor: unknown, hit: unknown): Promise<Verdict> {
    const { actor: victim, creature } = actorArgument(actor);
    const { soak = 0, ...rest } = optionsArgument("hit", hit, [...HIT_KEYS, "soak"]);
    return harm(victim, hitArgument(rest, creature), integerArgument("soak", soak));
  },

  /** A hit on tokens, which waits on a card for each one's owner. */
  async dealHit(targets: unknown, hit: unknown): Promise<Verdict> {
    const given = optionsArgument("hit", hit, HIT_KEYS);
    const victims = targetsOf(tokensArgument("targets", targets));
    return dealHits(
      victims.map((target) => ({ ...target, hit: hitArgument(given, actorArgument(target.actor).creature) })),
    );
  },

  /** Lands the newest hit that waits for the actor: on `options.card`, or else anywhere in the chat log. */
  async takeHit(actor: unknown, options?: unknown): Promise<Verdict> {
    const victim = actorArgument(actor).actor;
    const { soak = 0, card } = optionsArgument("options", options, ["soak", "card"]);
    if (card !== undefined && !(card instanceof ChatMessage)) throw badArgument("card", card, phrase("Expected.card"));
    return landWaitingHit(victim, card ? [card] : game.messages.contents, integerArgument("soak", soak));
  },

  async heal(actor: unknown, healing: unknown): Promise<Verdict> {
    const { actor: patient, creature } = actorArgument(actor);
    const { amount, severity } = optionsArgument("healing", healing, ["amount", "severity"]);
    return heal(patient, integerArgument("amount", amount), severityArgument(severity, creature));
  },

  async frenzy(actor: unknown, active: unknown = true): Promise<Verdict> {
    return frenzy(actorArgument(actor).actor, booleanArgument("active", active));
  },

  async roll(actor: unknown, traits: unknown, options?: unknown): Promise<Verdict> {
    const { actor: roller, creature } = actorArgument(actor);
    const known = Object.values(creature.rollable).flatMap((stats) => stats.map(({ id }) => id));
    const given: unknown[] = Array.isArray(traits) && traits.length ? traits : [traits];
    const tuning = tuningArgument(optionsArgument("options", options, ["modifier", "target"]));
    return roll(roller, { traits: given.map((id) => choiceArgument("traits", id, known)) }, { tuning });
  },

  /** `weapon` is a name or an item's id. `options.targets` are tokens, by default the user's targets. */
  async attack(actor: unknown, weapon: unknown, options?: unknown): Promise<Verdict> {
    const { actor: attacker, creature } = actorArgument(actor);
    const { weapons } = creature;
    const found = weapons.find(({ id, name }) => id === weapon || say(name) === weapon);
    if (!found)
      throw badArgument(
        "weapon",
        weapon,
        phrase("Expected.oneOf", { options: weapons.map(({ name }) => say(name)).join(", ") }),
      );
    const { targets = game.user.targets, ...rest } = optionsArgument("options", options, [
      "targets",
      "modifier",
      "target",
    ]);
    return attack(attacker, found.id, targetsOf(tokensArgument("targets", targets)), { tuning: tuningArgument(rest) });
  },

  async undo(actor: unknown): Promise<Verdict> {
    return undo(actorArgument(actor).actor);
  },

  async setMoon(phase: unknown): Promise<Verdict> {
    return setMoon(choiceArgument("phase", phase, PHASES));
  },

  moon(): Promise<Phase> {
    return Promise.resolve(moonOf(currentSky()).phase);
  },

  /** Ends the scene of play for the viewed scene's tokens. */
  endScene(): Promise<Verdict> {
    return endScene(game.scenes.current?.tokens.contents ?? []);
  },
};
