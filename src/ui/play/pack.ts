import { actOnAll } from "../../actions/act";
import { previewShift } from "../../actions/preview";
import { shift } from "../../actions/shift";
import { shifterOf } from "../../models/actors/actor-model";
import { say } from "../../platform/language";
import type { ShiftRequest } from "../../rules/shifter";
import { phrase, Refusal, type Text } from "../../rules/text";
import { consider, type Gesture, type Propose } from "./proposal";
import { offer } from "./roll-dialog";
import { shifterFor } from "./shift-proposal";

/** The shapeshifters among the selected tokens, once each. */
export function selectedShifters(): Actor[] {
  const actors = (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => (actor && shifterOf(actor) ? actor : []));
  return [...new Set(actors)];
}

/** `goal` is `war` or `native`, which each lineage answers for itself, or else `form:` and an identifier. */
function proposeMember(actor: Actor, goal: string, means: string): Propose {
  return async () => {
    const own = shifterOf(actor);
    const known = goal === "war" ? own?.warForm : own?.native;
    if (!known) throw new Refusal(phrase("Refused.noWarForm"));
    const form = goal.startsWith("form:") ? goal.replace("form:", "") : known.identifier;
    const [shifter, { name }] = await shifterFor(actor, form);
    const paid = shifter.plan({ form }).ways.find(({ cost }) => cost && means === "spend");
    const request: ShiftRequest = { form, route: means === "force" ? means : paid?.route };
    const preview = previewShift(shifter, request);
    return { ...preview, title: name, asks: preview.forecast?.worsens, run: (card) => shift(actor, request, card) };
  };
}

function proposePack(actors: Actor[], first: string): Propose {
  return async ({ goal = first, means = "roll" }) => {
    const members = new Map(
      await Promise.all(
        actors.map(async (actor) => [actor, await consider(proposeMember(actor, goal, means))] as const),
      ),
    );
    const rows = [...members].map(([actor, member]) => ({ ...member, name: actor.token?.name ?? actor.name }));
    const forms = actors.flatMap((actor) => shifterOf(actor)?.forms ?? []);
    const worsens = rows.some(({ asks }) => asks);
    const named: Record<string, Text> = Object.fromEntries(forms.map((form) => [`form:${form.identifier}`, form.name]));
    return {
      title: phrase("Play.pack"),
      goals: { war: phrase("Play.warForm"), native: phrase("Free.native"), ...named },
      goal,
      allMeans: ["roll", "spend", ...(game.user.isGM ? ["force"] : [])],
      means,
      members: rows,
      worsens,
      asks: worsens,
      refused: rows.some(({ refused }) => !refused) ? null : phrase(rows.length ? "Play.nobody" : "Play.noShifter"),
      avoidable: rows.length > 0,
      run: async (options) => {
        await actOnAll(
          actors,
          "pack",
          async (actor, card) => {
            const { run, refused } = members.get(actor) ?? {};
            return (await run?.(card)) ?? { ok: false, refused: say(refused ?? "") };
          },
          options?.visibility,
        );
        return { ok: true, refused: null };
      },
    };
  };
}

/** Shifts every selected token, each by its own rules, with one card. */
export async function promptPack(goal = "war", event?: Gesture): Promise<void> {
  await offer(game.user, proposePack(selectedShifters(), goal), event);
}
