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

/** What an actor's prototype token lacks, unless someone has chosen to keep it so. */
export function missingSettings(actor: Actor): TokenSetting[] {
  if (!modelOf(actor) || flagsOf(actor).keepTokenSettings) return [];
  return changeable(actor, lacking(actor.prototypeToken, wantedSettings(actor)));
}

/** Gives settings to an actor's placed tokens, and last to its prototype, so that a failure leaves its notice up. */
export function setUpTokens(actor: Actor, wanted = wantedSettings(actor)): Promise<void> {
  return queued(actor, async () => {
    const settings = changeable(actor, wanted);
    const changesTo = (token: AnyToken): Source | null => {
      const missing = lacking(token, settings);
      return missing.length ? tokenData(missing) : null;
    };
    await updateTokens(tokensOf(actor), changesTo);
    const prototypeToken = changesTo(actor.prototypeToken);
    if (prototypeToken) await update(actor, { prototypeToken }, settled());
  });
}

export async function keepTokenSettings(actor: Actor): Promise<void> {
  await update(actor, withFlags({ keepTokenSettings: true }), settled());
}

/** Adds to an edit of an actor what follows from it for the prototype token. */
export function followInPrototype(actor: Actor, changes: Source): void {
  const { getProperty, mergeObject, setProperty } = foundry.utils;
  const { name, prototypeToken } = actor;
  const given = isSource(changes.prototypeToken) ? changes.prototypeToken : {};
  const renamed = typeof changes.name === "string" && changes.name.trim() && changes.name !== name;
  if (renamed && prototypeToken.name === name && !("name" in given))
    setProperty(changes, "prototypeToken.name", changes.name);

  // A setting that someone takes away by hand needs no notice.
  const had = wantedSettings(actor).filter((setting) => IS_SET[setting](prototypeToken));
  const takenAway = Object.entries(foundry.utils.flattenObject(tokenData(had))).some(
    ([path, value]) => (getProperty(given, path) ?? value) !== value,
  );
  if (takenAway) mergeObject(changes, withFlags({ keepTokenSettings: true }));
}
