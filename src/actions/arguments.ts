import { creatureOf } from "../models/actors/actor-model";
import { isSource, type Source } from "../platform/documents";
import { t } from "../platform/language";
import { partsOf } from "../rules/calatin/shape";
import type { Creature } from "../rules/creature";
import { isOneOf } from "../rules/numbers";
import { ROUTES, type Shifter, type ShiftRequest } from "../rules/shifter";
import { type Phrase, phrase } from "../rules/text";
import { shifterKnowing } from "./preview";

/** A macro can pass anything, so each argument is checked here, and a bad one is named. */
export function badArgument(name: string, value: unknown, expected: Phrase): Error {
  const given =
    typeof value === "string"
      ? `"${value}"`
      : typeof value === "object" && value
        ? value.constructor.name
        : String(value);
  return new Error(t("Error.argument", { name, given, expected }));
}

export function actorArgument(actor: unknown): { actor: Actor; creature: Creature } {
  const creature = actor instanceof Actor ? creatureOf(actor) : null;
  if (!creature || !(actor instanceof Actor)) throw badArgument("actor", actor, phrase("Expected.actor"));
  return { actor, creature };
}

export function optionsArgument(name: string, value: unknown = {}): Source {
  if (!isSource(value)) throw badArgument(name, value, phrase("Expected.object"));
  return value;
}

export function choiceArgument<Option extends string>(
  name: string,
  value: unknown,
  options: readonly Option[],
): Option {
  if (isOneOf(options, value)) return value;
  throw badArgument(
    name,
    value,
    options.length ? phrase("Expected.oneOf", { options: options.join(", ") }) : phrase("Expected.nothing"),
  );
}

export function integerArgument(name: string, value: unknown, signed = false): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && (signed || value >= 0)) return value;
  throw badArgument(name, value, phrase(signed ? "Expected.integer" : "Expected.count"));
}

export function booleanArgument(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw badArgument(name, value, phrase("Expected.boolean"));
}

/** The rank of a severity in the victim's own terms, if one is given. */
export function severityArgument(value: unknown, { game }: Creature): number | undefined {
  return value === undefined ? undefined : game.severities.indexOf(choiceArgument("severity", value, game.severities));
}

export async function shiftArguments(
  actor: Actor,
  form: unknown,
  options: unknown,
): Promise<{ shifter: Shifter; request: ShiftRequest }> {
  const { route, extent, part, modifier = 0 } = optionsArgument("options", options);
  const shifter = await shifterKnowing(actor, typeof form === "string" ? form : "");
  if (!shifter) throw badArgument("actor", actor.name, phrase("Expected.shifter"));
  const wanted = typeof form === "string" ? shifter.find(form) : undefined;
  if (!wanted)
    throw badArgument(
      "form",
      form,
      phrase("Expected.form", { options: shifter.forms.map(({ identifier }) => identifier).join(", ") }),
    );

  const request: ShiftRequest = {
    form: wanted.identifier,
    extent: choiceArgument("extent", extent ?? (part === undefined ? "whole" : "part"), shifter.extentsOf(wanted)),
    tuning: { modifier: integerArgument("modifier", modifier, true) },
  };
  if (route !== undefined) request.route = choiceArgument("route", route, ROUTES);
  const parts = request.extent === "part" ? partsOf(wanted).map((each) => each.part) : [];
  if (parts.length || part !== undefined) request.part = choiceArgument("part", part, parts);
  return { shifter, request };
}
