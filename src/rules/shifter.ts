import type { Modifier } from "./changes";
import { type Check, type Cost, type Result, succeeded, tune, type Tuning } from "./check";
import { Creature } from "./creature";
import type { Facts, PlayState, Stat, Traits } from "./facts";
import type { Extent, Form, FormData, Outfit } from "./form";
import { type Phrase, phrase, Refusal, refuseIf, type Text } from "./text";

export const ROUTES = ["free", "roll", "rage", "essence", "force"] as const;
export type Route = (typeof ROUTES)[number];
export type ActionCost = "turn" | "instant" | "reflexive";

export interface ShiftRequest {
  form: string;
  route?: Route;
  extent?: Extent;
  part?: string;
  tuning?: Tuning;
}

/** One way to reach a form. */
export interface Way {
  route: Route;
  action: ActionCost;
  refused: Phrase | null;
  check?: Check;
  cost?: Cost;
  /** Why it is free. */
  because?: Phrase;
}

/** The way that a request would take, and the others that a dialog can offer. */
export interface Plan extends Way {
  ways: Way[];
}

export interface ShiftOutcome {
  ok: boolean;
  action: ActionCost;
}

/** What a form does to ordinary people. `modifier` is added to their Willpower, where the game has such a rule. */
export interface Dread {
  kind: "delirium" | "lunacy";
  modifier: number | null;
}

export interface ShifterState extends PlayState {
  form: string;
}

/** A creature with forms. Each lineage says which ways lead to a form, and what entering it does. */
export abstract class Shifter<
  State extends ShifterState = ShifterState,
  Derived extends Traits = Traits,
  Kind extends Form = Form,
> extends Creature<State, Derived, Kind> {
  /** Every form that it has, in order. */
  abstract get forms(): Kind[];
  /** The form that it returns to. */
  abstract get native(): Kind;
  /** What a form can change: the figures that previews compare. */
  abstract get stats(): Stat[];
  /** The numbers that this lineage's forms may change. */
  abstract get modifiers(): readonly Modifier[];
  /** The usual way first. */
  protected abstract ways(form: Kind, request: ShiftRequest): Way[];
  /** Why no way at all leads to the form. `forced` passes over whatever a GM may. */
  protected abstract obstacle(form: Kind, request: ShiftRequest, forced: boolean): Phrase | null;
  protected abstract enter(form: Kind, request: ShiftRequest): void;

  /** The form that is stored as worn, or the native one if that is missing. */
  get worn(): Kind {
    return this.find(this.state.form) ?? this.native;
  }

  override get form(): Form {
    return this.worn;
  }

  /** The form that it fights in, if it has one in particular. */
  get warForm(): Kind | undefined {
    return undefined;
  }

  /** Present when its forms come from an open list: the few that get a button beside the picker. */
  get favorites(): Kind[] | undefined {
    return undefined;
  }

  /** The name of what is worn, with its extent and parts. */
  get outfitName(): Text {
    return this.worn.name;
  }

  /** The art and footprint for its tokens. */
  get look(): Pick<FormData, "art" | "footprint"> {
    return this.form;
  }

  get dread(): Dread | null {
    return null;
  }

  get frenzied(): boolean {
    return false;
  }

  /** The extents that a form can be taken at. */
  extentsOf(_form: Kind): readonly Extent[] {
    return ["whole"];
  }

  /** What the card and the dialog call the thing asked for. */
  nameOf(request: ShiftRequest): Text {
    return this.formFor(request).name;
  }

  find(identifier: string): Kind | undefined {
    return this.forms.find((form) => form.identifier === identifier);
  }

  /** A fresh creature with this one's state, in another outfit if one is given. */
  fork(outfit?: Outfit & { extent: Extent }): this {
    const Lineage = this.constructor as new (facts: Facts<State, Kind>, stored: State, derived: unknown) => this;
    return new Lineage(this.facts, { ...this.state, ...outfit }, this.derived);
  }

  /** The same creature wholly in another form, with nothing settled: for reading its traits there. */
  in(form: string): this {
    return this.fork({ form, parts: [], extent: "whole" });
  }

  plan(request: ShiftRequest): Plan {
    const form = this.formFor(request);
    const forced = request.route === "force";
    const obstacle = this.obstacle(form, request, forced);
    const ways = this.ways(form, request).map((way): Way => {
      const check = way.check && tune(way.check, request.tuning);
      const unpaid = (way.cost && this.cannotPay(way.cost)) ?? (check && this.cannotRoll(check));
      return { ...way, check, refused: obstacle ?? unpaid ?? way.refused };
    });
    const route = request.route ?? "roll";
    // Nothing is spent or risked on a form that is free.
    const way = forced ? undefined : ways.find((each) => each.route === "free" || each.route === route);
    const refused = obstacle ?? (forced ? null : phrase("Refused.route", { route: phrase(`Route.${route}`) }));
    return { ...(way ?? { route, action: "reflexive", refused }), ways };
  }

  /** Carries out a plan. `result` is its roll; without one, the roll is taken to succeed. */
  shift(request: ShiftRequest, result?: Result, plan = this.plan(request)): ShiftOutcome {
    const form = this.formFor(request);
    refuseIf(plan.refused);
    if (plan.cost) this.pay(plan.cost);
    if (plan.check) this.payFor(plan.check);
    const ok = !result || succeeded(result);
    if (ok) this.enter(form, request);
    else this.fail(form, result);
    return { ok, action: result?.grade === "exceptional" ? "reflexive" : plan.action };
  }

  setFrenzy(_active: boolean): void {
    throw new Refusal(phrase("Refused.noFrenzy"));
  }

  override edit(stored: State): void {
    const { form } = this.state;
    super.edit(stored);
    if (stored.form === form) return;
    const entered = this.formFor(stored);
    this.state.form = form;
    this.enter(entered, { form: stored.form, extent: (stored as { extent?: Extent }).extent, route: "force" });
  }

  protected fail(_form: Kind, _result: Result): void {
    // A failure costs the action, unless the lineage says more.
  }

  /** Why the present form must end, if it must. */
  protected forcedReturn(): Phrase | null {
    return null;
  }

  protected override settle(): void {
    const { native, state } = this;
    if (!this.find(state.form) && this.find(native.identifier)) this.returnBecause(phrase("Cause.formGone"));
    super.settle();
    const cause = this.facts.world.forcedReturns ? this.forcedReturn() : null;
    if (!cause) return;
    this.returnBecause(cause);
    super.settle();
  }

  protected returnBecause(cause: Phrase): void {
    const { native } = this;
    if (this.frenzied) this.setFrenzy(false);
    if (this.state.form === native.identifier || !this.find(native.identifier)) return;
    this.report("returned", { form: native.name, cause });
    this.enter(native, { form: native.identifier, route: "force" });
  }

  private formFor({ form }: { form: string }): Kind {
    const found = this.find(form);
    if (!found) throw new Refusal(phrase("Refused.unknownForm", { form }));
    return found;
  }
}
