// Foundry's default token is blind, hostile, and turns as it moves. These are the settings that play needs instead.
import { modelOf, shifterOf } from "../models/actors/actor-model";
import { tokensOf } from "../models/tokens";
import { flagsOf, isSource, settled, type Source, update, withFlags } from "../platform/documents";
import { queued } from "./queue";
import { updateTokens } from "./tokens";

export type TokenSetting = "vision" | "lockRotation" | "friendly";
type AnyToken = TokenDocument | foundry.data.PrototypeToken;

const { FRIENDLY, SECRET } = CONST.TOKEN_DISPOSITIONS;

const IS_SET: Record<TokenSetting, (token: AnyToken) => boolean> = {
  vision: (token) => token.sight.enabled,
  lockRotation: (token) => token.lockRotation,
  // A secret disposition is never a default, so it is always the GM's choice.
  friendly: (token) => token.disposition === FRIENDLY || token.disposition === SECRET,
};

/** The token data that gives these settings. */
export function tokenData(settings: TokenSetting[]): Source {
  return {
    ...(settings.includes("vision") && { sight: { enabled: true } }),
    ...(settings.includes("lockRotation") && { lockRotation: true }),
    ...(settings.includes("friendly") && { disposition: FRIENDLY }),
  };
}

/** A player sees a scene only through a token with vision, and any shifter may be handed to one. */
export function wantedSettings(actor: Actor, isPlayers = actor.hasPlayerOwner): TokenSetting[] {
  if (isPlayers) return ["vision", "lockRotation", "friendly"];
  return shifterOf(actor) ? ["vision", "lockRotation"] : ["lockRotation"];
}

function lacking(token: AnyToken, settings: TokenSetting[]): TokenSetting[] {
  return settings.filter((setting) => !IS_SET[setting](token));
}

/** Leaves out what the world's Prototype Token Overrides decide, which shows in a copy that will not take the setting. */
function changeable({ prototypeToken }: Actor, settings: TokenSetting[]): TokenSetting[] {
  return settings.filter((setting) => IS_SET[setting](prototypeToken.clone(tokenData([setting]))));
}

function declinedBy(actor: Actor): string[] {
  return [flagsOf(actor).declinedTokenSettings ?? []].flat();
}

/** The wanted settings that nobody has declined, and that can be set. */
function openSettings(actor: Actor, among: TokenSetting[]): TokenSetting[] {
  const declined = declinedBy(actor);
  return changeable(
    actor,
    among.filter((setting) => !declined.includes(setting)),
  );
}

/** What an actor's prototype token lacks. */
export function missingSettings(actor: Actor): TokenSetting[] {
  return modelOf(actor) ? openSettings(actor, lacking(actor.prototypeToken, wantedSettings(actor))) : [];
}

/** Gives settings to these placed tokens, and last to the prototype, so that a failure leaves the actor's notice up. */
function giveSettings(actor: Actor, settings: TokenSetting[], tokens: TokenDocument[]): Promise<void> {
  const changesTo = (token: AnyToken): Source | null => {
    const missing = lacking(token, settings);
    return missing.length ? tokenData(missing) : null;
  };
  return queued(actor, async () => {
    await updateTokens(tokens, changesTo);
    const prototypeToken = changesTo(actor.prototypeToken);
    if (prototypeToken) await update(actor, { prototypeToken }, settled());
  });
}

export function setUpTokens(actor: Actor): Promise<void> {
  return giveSettings(actor, missingSettings(actor), tokensOf(actor));
}

/** For an actor that has gained its first player. One unlinked token is that actor; several may be foes in other rooms. */
export function handOverTokens(actor: Actor): Promise<void> {
  const placed = tokensOf(actor);
  const tokens = placed.length === 1 ? placed : placed.filter(({ actorLink }) => actorLink);
  return giveSettings(actor, openSettings(actor, ["vision", "friendly"]), tokens);
}

function declining(actor: Actor, settings: TokenSetting[]): Source {
  const declined = new Set([...declinedBy(actor), ...settings]);
  return withFlags({ declinedTokenSettings: [...declined] });
}

export async function declineSettings(actor: Actor): Promise<void> {
  await update(actor, declining(actor, missingSettings(actor)), settled());
}

/** Adds to an edit of an actor's name that its prototype token follows, if that had the same name. */
export function renamePrototype({ name, prototypeToken }: Actor, changes: Source): void {
  const { hasProperty, setProperty } = foundry.utils;
  const renamed = typeof changes.name === "string" && changes.name.trim() && changes.name !== name;
  if (renamed && prototypeToken.name === name && !hasProperty(changes, "prototypeToken.name"))
    setProperty(changes, "prototypeToken.name", changes.name);
}

/** Adds to an edit of a prototype token that the settings which it takes away are declined, and so need no notice. */
export function declineRemovedSettings(actor: Actor, changes: Source): void {
  const given = changes.prototypeToken;
  if (!isSource(given)) return;
  const { flattenObject, getProperty, mergeObject } = foundry.utils;
  const had = wantedSettings(actor).filter((setting) => IS_SET[setting](actor.prototypeToken));
  const takenAway = had.filter((setting) =>
    Object.entries(flattenObject(tokenData([setting]))).some(
      ([path, value]) => (getProperty(given, path) ?? value) !== value,
    ),
  );
  if (takenAway.length) mergeObject(changes, declining(actor, takenAway));
}
