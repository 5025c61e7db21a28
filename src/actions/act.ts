import { type ActorModel, modelOf } from "../models/actors/actor-model";
import type { CardHit, Report } from "../models/card-model";
import type { Visibility } from "../platform/chat";
import { settled, update } from "../platform/documents";
import { announce } from "../platform/hooks";
import { say, t } from "../platform/language";
import { notify } from "../platform/notify";
import type { Creature } from "../rules/creature";
import { phrase, Refusal, type Text } from "../rules/text";
import type { Status } from "../rules/track";
import { changedKeys, type UndoRecord, undoRecord } from "../rules/undo";
import { postCard, reportOn } from "./cards";
import { queued, writesLanded } from "./queue";
import { mirrorStatuses } from "./statuses";
import { dressTokensOf } from "./tokens";
import { witnessesOf } from "./witnesses";

/** How an action ended. A failed roll is not ok, but it was not refused either. */
export interface Verdict {
  ok: boolean;
  refused: string | null;
}

/** Several actors' reports and dice, gathered for one card. */
export interface Summary {
  reports: Report[];
  dice: Roll[];
}

export interface CardOptions {
  visibility?: Visibility;
  /** Adds the report here, instead of posting it. */
  summary?: Summary;
}

/** What an action has done to its scratch creature, and how that is to be told. */
export interface Deed extends CardOptions {
  creature: Creature;
  ok?: boolean;
  title: Text;
  report?: Partial<Report>;
  /** `ifEventful` posts nothing when nothing came of it. `never` is for an action whose card exists already. */
  card?: "always" | "ifEventful" | "never";
  dice?: Roll[];
  hits?: CardHit[];
  /** A status set by hand that caused this, and goes if it is undone. */
  lift?: Status | "";
  /** In place of a record of this action. */
  undo?: UndoRecord;
  /** A repeatable write that follows the actor's. */
  after?: () => Promise<void>;
}

export function mustBeGM(): void {
  if (!game.user.isGM) throw new Refusal(phrase("Refused.gmOnly"));
}

/** Turns a refusal into a verdict. Anything else that is thrown is a fault, and passes. */
export async function refusing(work: () => Promise<Verdict>): Promise<Verdict> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, refused: say(error.reason) };
    throw error;
  }
}

/** Another client's action can arrive while a write is under way. A second look catches that. */
async function mend(look: (actor: Actor) => Promise<boolean>, actor: Actor): Promise<void> {
  if (await look(actor)) await look(actor);
}

/** The writes that follow the actor's. The action stands if one fails, and the next action repeats them. */
export async function followUp(actor: Actor, ...more: (Promise<void> | undefined)[]): Promise<void> {
  const results = await Promise.allSettled([
    mend(mirrorStatuses, actor),
    mend(dressTokensOf, actor),
    ...more.flatMap((write) => write ?? []),
  ]);
  const failures = results.filter((result) => result.status === "rejected");
  for (const { reason } of failures) console.warn(reason);
  if (failures.length) notify("warn", t("Error.followUp", { actor: actor.name }));
}

async function commit(actor: Actor, model: ActorModel, deed: Deed): Promise<void> {
  const { play, events, offers } = deed.creature.finish();
  const { stored } = model;
  const from = stored.form ?? "";
  const changed = changedKeys(stored, play);
  const eventful = events.length + offers.length > 0;
  const told = deed.card !== "ifEventful" || eventful;
  // Bookkeeping that nobody is told of leaves the action before it as the one to undo.
  const action = changed.length && told && !deed.undo ? foundry.utils.randomID() : "";
  const undo =
    deed.undo ??
    (action ? undoRecord({ id: action, actor: actor.uuid, lift: deed.lift ?? "" }, stored, play) : stored.undo);

  if (changed.length || deed.undo) {
    const written = await update(
      actor,
      { system: foundry.utils.deepClone({ ...play, undo }) },
      settled({ diff: false }),
    );
    if (!written && changedKeys(modelOf(actor)?.stored ?? {}, play).length)
      throw new Refusal(phrase("Refused.cancelled"));
  }

  let posting: Promise<void> | undefined;
  if (told && deed.card !== "never") {
    const witnesses = changed.includes("form") ? witnessesOf(actor) : undefined;
    const report = reportOn(actor, deed.title, {
      ...deed.report,
      action,
      events,
      offers,
      ...(witnesses && { witnesses }),
    });
    deed.summary?.reports.push(report);
    deed.summary?.dice.push(...(deed.dice ?? []));
    if (!deed.summary) posting = postCard({ reports: [report], hits: deed.hits ?? [] }, { ...deed, actor });
  }
  await followUp(actor, posting, deed.after?.());
  if (["form", "extent", "parts"].some((key) => changed.includes(key)))
    announce("shift", actor, { from, form: String(play.form) });
}

/**
 * Every action on an actor runs through here. `script` reads the actor and asks the rules; then the whole play state is
 * written at once, and statuses, tokens and the card follow. A script that throws dice makes its creature afterwards,
 * because a user who enters dice by hand can take minutes over them.
 */
export function act(actor: Actor, script: (read: () => ActorModel) => Deed | Promise<Deed>): Promise<Verdict> {
  const read = (): ActorModel => {
    const model = modelOf(actor);
    if (!model) throw new Refusal(phrase("Refused.foreignActor", { actor: actor.name }));
    return model;
  };
  return queued(actor, () =>
    refusing(async () => {
      if (!actor.isOwner) throw new Refusal(phrase("Refused.notOwner", { actor: actor.name }));
      if (actor.pack) throw new Refusal(phrase("Refused.inCompendium", { actor: actor.name }));
      await writesLanded(actor);
      const deed = await script(read);
      await commit(actor, read(), deed);
      return { ok: deed.ok ?? true, refused: null };
    }),
  );
}

/** Acts on several actors in turn, with one card for them all. An actor that refuses is listed with its reason. */
export async function actOnAll(
  actors: Actor[],
  heading: string,
  action: (actor: Actor, options: CardOptions) => Promise<Verdict>,
  visibility?: Visibility,
): Promise<void> {
  const summary: Summary = { reports: [], dice: [] };
  try {
    for (const actor of new Set(actors)) {
      const { refused } = await action(actor, { summary });
      if (refused) summary.reports.push(reportOn(actor, refused, { tone: "bad" }));
    }
  } finally {
    if (summary.reports.length)
      await postCard({ heading, reports: summary.reports }, { dice: summary.dice, visibility });
  }
}
