import { flagsOf, type Source } from "../../platform/documents";
import { readEffects } from "../../platform/effects";
import { choice, decimal, group, json, list, opaque, richText, type Schema, words } from "../../platform/fields";
import { fieldsOf, Model } from "../../platform/model";
import type { Creature } from "../../rules/creature";
import type { Facts, PlayState, Traits } from "../../rules/facts";
import { type Form, wears } from "../../rules/form";
import { inUse } from "../../rules/kit";
import type { Claim, Claims, Offer, Turn } from "../../rules/ledger";
import { Shifter } from "../../rules/shifter";
import type { Phrase } from "../../rules/text";
import { type Status, STATUSES } from "../../rules/track";
import { NO_UNDO, type UndoRecord } from "../../rules/undo";
import { WearableModel } from "../items/forms";
import type { ItemModel } from "../items/item-model";
import { isPossession, possessionsOf } from "../items/possessions";
import { WorldAround } from "../world";

/** What every actor stores, whatever its type. */
export interface CommonData extends Omit<PlayState, "form" | "parts"> {
  notes: string;
  undo: UndoRecord;
}

export function commonSchema(): Schema<CommonData> {
  const claim = group<Claim>({
    id: words(),
    at: decimal(0),
    events: list(opaque<Phrase>()),
    offers: list(opaque<Offer>()),
  });
  return {
    notes: richText(),
    felled: choice(["", ...STATUSES]),
    claims: group<Claims>({ taken: list(claim), cutoff: decimal(0) }),
    turns: list(group<Turn>({ combatant: words(), round: decimal(0) })),
    shed: list(words()),
    sustained: list(words()),
    undo: group<UndoRecord>({
      id: words(),
      actor: words(),
      before: json(NO_UNDO.before),
      after: json(NO_UNDO.after),
      lift: choice(["", ...STATUSES]),
    }),
  };
}

/** Ways to ask what an actor would be like. */
export interface Supposing<State = PlayState> {
  stored?: State;
  /** A form that it does not own yet. */
  form?: Form;
  /** A status set by hand that is about to be lifted. */
  without?: Status | "";
}

function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export abstract class ActorModel<State extends PlayState = PlayState, Derived extends Traits = Traits> extends Model<
  State & CommonData,
  Actor
> {
  /** The paths that a token can show as bars. The first two are a new token's. */
  static bars: string[] = ["health"];
  /** The forms that a new actor has without being given an item for them. */
  static innateForms: readonly string[] = [];

  /** A scratch copy of this actor for the rules to work on. */
  abstract creature(supposing?: Supposing<State>): Creature<State, Derived>;

  /** The data as it is saved. Anything that reads, changes and writes a value starts here, or a bonus becomes a base. */
  get stored(): State & CommonData {
    return this._source;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    Object.assign(this, this.creature().derive(fieldsOf(this)));
  }

  /** Whether one of its items lends it an effect now. */
  takesEffectFrom(item: ItemModel, part: string): boolean {
    if (item instanceof WearableModel) return wears(this.stored, item.identifier, part);
    return isPossession(item) && inUse(item, this.creature().form, this.stored);
  }

  /** Whether it may own this form or shape. */
  canWear(_form: WearableModel): boolean {
    return false;
  }

  /** The items that a new actor lacks. */
  startingItems(): Source[] {
    return [];
  }

  /** What a new actor lacks in its own data, once it has its items. */
  startingData(): Source {
    return {};
  }

  /** What the rules may read. Each list is gathered once, and only if it is asked for. */
  protected facts<Kind extends Form>(
    formsOf: () => Kind[],
    { stored, without }: Supposing<State> = {},
  ): Facts<State, Kind> {
    const actor = this.parent;
    const forms = lazy(formsOf);
    const items = lazy(() => possessionsOf(actor));
    const effects = lazy(() => readEffects(actor.effects.contents, actor));
    const byHand = lazy(() =>
      actor.appliedEffects.flatMap((effect) =>
        flagsOf(effect).mirrored || (without && isJust(effect, without)) ? [] : [...effect.statuses],
      ),
    );
    return {
      stored: stored ?? this.stored,
      world: new WorldAround(actor),
      get forms() {
        return forms();
      },
      get items() {
        return items();
      },
      get effects() {
        return effects();
      },
      get downByHand() {
        return STATUSES.findLast((status) => byHand().includes(status)) ?? null;
      },
    };
  }
}

/** Whether an effect is an actor's own and stands for one status alone, as those from the token HUD do. */
export function isJust(effect: ActiveEffect, status: string): boolean {
  return effect.parent instanceof Actor && effect.statuses.size === 1 && effect.statuses.has(status);
}

/** An actor's model, unless its type belongs to a module. */
export function modelOf(actor: Actor | null | undefined): ActorModel | null {
  const system: unknown = actor?.system;
  return system instanceof ActorModel ? system : null;
}

export function creatureOf(actor: Actor | null | undefined): Creature | null {
  return modelOf(actor)?.creature() ?? null;
}

/** An actor as a shifter, if it is one. */
export function shifterOf(actor: Actor | null | undefined, supposing?: Supposing): Shifter | null {
  const creature = modelOf(actor)?.creature(supposing);
  return creature instanceof Shifter ? creature : null;
}
