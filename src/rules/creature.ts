import { withChanges } from "./changes";
import { type Check, type Cost, costsOf, type Line, type Result } from "./check";
import type { Facts, Outcome, PlayState, Resource, Stat, Traits } from "./facts";
import { changesInForce, workingCopy } from "./facts";
import { type Form, PLAIN_FORM } from "./form";
import type { Game, Guard, Strike } from "./game";
import { oversize } from "./games";
import { inUse, lockOf, naturalWeapon, type Possession, type Power, type Weapon, weaponsOf } from "./kit";
import { hasTaken, type Offer, type Ticket, type Turn, withClaim, withTurn } from "./ledger";
import type { Meter } from "./numbers";
import { type Phrase, phrase, Refusal, refuseIf, traitName } from "./text";
import type { Status } from "./track";
import { badCount, badHit, type Hit, type Wounds } from "./wounds";

/**
 * One actor as the rules see it, and the only way that shared code knows a lineage.
 * It works on its own copy of the play state: a command changes that copy and records events, and `finish` hands both
 * back. Nothing outside is touched, so a refusal half-way costs nothing and a preview is the real thing thrown away.
 */
export abstract class Creature<
  State extends PlayState = PlayState,
  Derived extends Traits = Traits,
  Kind extends Form = Form,
> {
  protected readonly events: Phrase[] = [];
  protected readonly offers: Offer[] = [];
  #state: State | undefined;
  #ticket: Ticket | undefined;

  /** `derived` holds the traits of each play state so far. They are read far more often than the state changes. */
  constructor(
    protected readonly facts: Facts<State, Kind>,
    private readonly stored = facts.stored,
    protected derived = new Map<string, Derived>(),
  ) {}

  abstract get game(): Game;
  abstract get wounds(): Wounds;
  /** The traits that a pool can be built from, in groups. */
  abstract get rollable(): Record<string, Stat[]>;
  /** The keys of the stored data that play changes, besides those of `PlayState`. */
  protected abstract get playKeys(): readonly string[];
  /** The derived traits, from the stored data with effects applied. */
  abstract derive(inputs: State): Derived;
  /** A roll of these traits, by their ids. */
  abstract check(traits: string[]): Check;
  abstract strike(weapon: Weapon): Strike;

  get state(): State {
    return (this.#state ??= workingCopy(this.stored, this.playKeys));
  }

  /** The body that decides what can be used. */
  get form(): Form {
    return PLAIN_FORM;
  }

  get traits(): Derived {
    const { state, derived } = this;
    const key = JSON.stringify([state.shed, state.sustained, this.playKeys.map((id) => state[id as keyof State])]);
    const traits = derived.get(key) ?? this.derive(withChanges(state, changesInForce(this.facts, state, this.form)));
    derived.set(key, traits);
    return traits;
  }

  get down(): Status | null {
    const statuses = [this.state.felled, this.facts.downByHand];
    return statuses.includes("dead") ? "dead" : statuses.includes("unconscious") ? "unconscious" : null;
  }

  get guard(): Guard {
    const { defense, armor } = this.traits;
    return { game: this.game.id, defense, armor, spirit: false };
  }

  /** What is added to the Initiative die. */
  get initiative(): number {
    return this.traits.initiative;
  }

  get possessions(): Possession[] {
    return this.facts.items;
  }

  get weapons(): Weapon[] {
    return weaponsOf(this.naturalWeapons, this.facts.items, this.form, this.state);
  }

  /** What can be spent: Rage, Willpower and the like. */
  get resources(): Resource[] {
    return [];
  }

  /** The most Soak Tokens that could be spent on this hit. */
  soakable(_hit: Hit): number {
    return 0;
  }

  /** What the combat tracker shows beside the name. */
  get badges(): Resource[] {
    return [];
  }

  /** Whether anything happens at the start of a turn, which is then worth recording. */
  get hasTurnStart(): boolean {
    return false;
  }

  /** A roll that the rules name, such as resisting Death Rage. Its label is `Task.<id>`. */
  task(id: string): Check {
    throw new Refusal(phrase("Refused.unknownTask", { task: id }));
  }

  lockOf(item: Possession): Phrase | null {
    return lockOf(item, this.form, this.state);
  }

  cannotAct(): Phrase | null {
    return this.down && phrase(`Refused.${this.down}`);
  }

  cannotPay({ resource, amount }: Cost): Phrase | null {
    const shown = this.resources.find(({ id }) => id === resource)?.value ?? 0;
    // A point that an effect lends is not there to be spent.
    const held = shown && Math.min(shown, this.stock(resource).value);
    return amount > held ? phrase("Refused.cannotPay", { resource: traitName(resource), amount, held }) : null;
  }

  cannotRoll(check: Check): Phrase | null {
    return costsOf(check).reduce((reason, cost) => reason ?? this.cannotPay(cost), oversize(check));
  }

  pay(cost: Cost): void {
    if (!cost.amount) return;
    refuseIf(this.cannotPay(cost));
    this.capResources();
    this.stock(cost.resource).value -= cost.amount;
    this.report("spent", { amount: cost.amount, resource: traitName(cost.resource) });
  }

  payFor(check: Check): void {
    refuseIf(oversize(check));
    for (const cost of costsOf(check)) this.pay(cost);
  }

  /** Makes this action the one use of a card's hit, offer or reroll. */
  claim(ticket: Ticket): void {
    withClaim(this.state.claims, { ...ticket, events: [], offers: [] });
    this.#ticket = ticket;
  }

  harm(hit: Hit, soak = 0): void {
    refuseIf(badHit(hit) ?? badCount(soak));
    this.suffer(hit, soak);
  }

  /** Heals wounds of one rank or, with none given, the lightest. */
  heal(amount: number, rank?: number): void {
    refuseIf(badCount(amount));
    const { wounds } = this;
    const before = wounds.burden;
    this.watchHealing(() => {
      this.report("healed", { amount: wounds.heal(amount, rank) });
    });
    if (wounds.burden === before) throw new Refusal(phrase("Refused.nothingToHeal"));
  }

  /** Marks or, when negative, clears this many boxes: what an edit of the Health bar means. */
  adjustHealth(boxes: number): void {
    if (boxes > 0) this.events.push(this.wounds.graze(boxes));
    else if (boxes < 0) this.heal(this.wounds.excess - boxes);
  }

  /** Takes in a copy of the stored data that someone has edited by hand. */
  edit(stored: State): void {
    this.watchHealing(() => {
      Object.assign(this.state, stored);
      this.derived = new Map();
    });
  }

  /** Starts or ends a sustained power. */
  sustain({ id, name }: Power, active: boolean): void {
    const { state } = this;
    if (state.sustained.includes(id) === active) return;
    state.sustained = active ? [...state.sustained, id] : state.sustained.filter((other) => other !== id);
    this.report(active ? "powerBegan" : "powerEnded", { power: name });
  }

  /** Picks up, or mends, what a shift dropped or burst. */
  recover(id: string): void {
    this.state.shed = this.state.shed.filter((other) => other !== id);
  }

  startTurn(turn: Turn): void {
    if (hasTaken(this.state.turns, turn)) return;
    this.state.turns = withTurn(this.state.turns, turn);
    if (this.down !== "dead") this.beginTurn(turn);
  }

  endScene(): void {
    for (const item of this.facts.items) if (item.type === "power") this.sustain(item, false);
  }

  /** Applies what a task's result means. */
  resolveTask(_id: string, _check: Check, _result: Result): void {
    // Most rolls change nothing.
  }

  /** Takes up an offer that needs no roll. */
  accept({ id }: Offer): void {
    throw new Refusal(phrase("Refused.unknownTask", { task: id }));
  }

  /** Settles every consequence, and hands back the result. */
  finish(): Outcome {
    const { state, events } = this;
    const before = this.stored.felled;
    this.settle();
    this.capResources();
    for (const list of ["shed", "sustained"] as const) {
      state[list] = state[list].filter((id) => this.facts.items.some((item) => item.id === id));
    }
    if (state.felled !== before) this.report(state.felled || "recovered");
    const offers = this.offers.filter(({ rolls }) => (rolls ? !this.down : this.down !== "dead"));
    if (this.#ticket) state.claims = withClaim(state.claims, { ...this.#ticket, events, offers });
    const keys = ["felled", "claims", "turns", "shed", "sustained", ...this.playKeys] as (keyof State)[];
    return { play: Object.fromEntries(keys.map((key) => [key, state[key]])), events, offers };
  }

  protected get naturalWeapons(): Weapon[] {
    return this.form.weapons.map((weapon, at) => naturalWeapon(weapon, `${this.form.identifier}:${String(at)}`));
  }

  protected get wornArmor(): Extract<Possession, { type: "armor" }>[] {
    return this.facts.items
      .filter((item) => item.type === "armor")
      .filter((item) => inUse(item, this.form, this.state));
  }

  /** The lines for a pool of traits, refusing one that this actor does not have. */
  protected linesFor(traits: string[]): Line[] {
    const rollable = Object.values(this.rollable).flat();
    return traits.map((id) => {
      const stat = rollable.find((each) => each.id === id);
      if (!stat) throw new Refusal(phrase("Refused.unknownTrait", { trait: id }));
      return stat;
    });
  }

  /** A check with this game's usual settings, named after its first lines unless `more` has a title. */
  protected newCheck(named: Line[], others: Line[], more?: Partial<Check>): Check {
    const [first = "", second] = named.map(({ label }) => label);
    const title = second ? phrase("Roll.pair", { first, second }) : first;
    return { game: this.game.id, ...this.game.defaults, title, lines: [...named, ...others], ...more };
  }

  protected report(event: string, data?: Phrase["data"]): void {
    this.events.push(phrase(`Event.${event}`, data));
  }

  protected suffer({ amount, rank }: Hit, soak: number): void {
    if (soak) throw new Refusal(phrase("Refused.noSoakTokens"));
    if (amount) this.events.push(this.wounds.take(amount, rank));
  }

  protected beginTurn(_turn: Turn): void {
    // Only werewolves have anything to do.
  }

  /** Only healing lifts a status that wounds have set. Gaining boxes never does. */
  protected watchHealing(change: () => unknown): void {
    const before = this.wounds.burden;
    change();
    if (this.state.felled && this.wounds.burden < before) this.state.felled = this.wounds.condition ?? "";
  }

  protected settle(): void {
    const { wounds, state } = this;
    const overflow = wounds.fit();
    if (overflow) this.events.push(overflow);
    if (state.felled !== "dead") state.felled = wounds.condition ?? state.felled;
  }

  /** A resource as it is stored. Writing back what effects have made of it would turn a bonus into a base. */
  private stock(id: string): Pick<Meter, "value"> {
    return this.state[id as keyof State] as Pick<Meter, "value">;
  }

  private capResources(): void {
    for (const { id, max } of this.resources) this.stock(id).value = Math.min(this.stock(id).value, max);
  }
}
