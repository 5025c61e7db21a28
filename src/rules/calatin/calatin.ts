import type { Modifier } from "../changes";
import { activeLines, type Check, type Line, line, lineIf, type Result, succeeded, totalOf, traitLine } from "../check";
import { type Resource, type Stat, statsOf } from "../facts";
import { type Extent, EXTENTS, type Form, wears } from "../form";
import type { Game, Guard, Strike } from "../game";
import { inUse, naturalWeapon, type Weapon } from "../kit";
import type { Offer } from "../ledger";
import { isOneOf, sum } from "../numbers";
import { Shifter, type ShiftRequest, type Way } from "../shifter";
import { type Phrase, phrase, type Text } from "../text";
import { WORST } from "../track";
import { auraLines } from "./aura";
import { duration, timeLeft, withBar } from "./bars";
import type { Ability } from "./character";
import { calatinGame } from "./game";
import { LevelWounds } from "./levels";
import { easeLines, GENERAL_FORM_IDS, type GeneralForm, OWN_SHAPE, partsOf, type Shape } from "./shape";
import { OUTSIDE_TASKS, outsideTask } from "./tasks";
import { abilityFor, abilityIn, type CalatinState, type CalatinTraits, deriveCalatin, SHAPE_MODIFIERS } from "./traits";

const CONFIDENCE = line("confidence", 3, { on: false, cost: { resource: "confidence", amount: 1 } });
const BURSTING_GROWTH = 2;
const PLAY_KEYS = ["form", "extent", "parts", "bars", "body", "fatigue", "confidence"] as const;

function abilityStat({ id, name, score }: Ability): Stat {
  return { id, label: name, value: score };
}

export class Calatin extends Shifter<CalatinState, CalatinTraits, Shape> {
  get game(): Game {
    return calatinGame;
  }

  get forms(): Shape[] {
    return [OWN_SHAPE, ...this.facts.forms];
  }

  get native(): Shape {
    return OWN_SHAPE;
  }

  override get favorites(): Shape[] {
    return this.forms.filter((shape) => shape.favorite || shape === this.worn);
  }

  get modifiers(): readonly Modifier[] {
    return SHAPE_MODIFIERS;
  }

  /** A half form keeps the character's hands, build and token. */
  override get form(): Form {
    return this.wholeShape ?? { ...OWN_SHAPE, identifier: this.state.form };
  }

  override get outfitName(): Text {
    const shape = this.nameOf({ form: this.worn.identifier, extent: this.state.extent });
    const parts = this.state.parts
      .filter(({ form }) => this.find(form))
      .map((worn) => this.nameOf({ ...worn, extent: "part" }));
    return parts.length ? phrase("Shape.withParts", { shape, parts }) : shape;
  }

  get wounds(): LevelWounds {
    const { size, soak } = this.traits;
    return new LevelWounds(this.state, size, soak);
  }

  get stats(): Stat[] {
    const { characteristics, size, soak, body, initiative, defense } = this.traits;
    return statsOf({ ...characteristics, size, soak, bodyLevels: body.max, initiative, defense });
  }

  get rollable(): Record<string, Stat[]> {
    return {
      characteristics: statsOf(this.traits.characteristics),
      abilities: this.state.abilities.map(abilityStat),
      personality: this.state.personality.map(({ name, score }, at) => ({
        id: `personality:${String(at)}`,
        label: name,
        value: score,
      })),
    };
  }

  override get resources(): Resource[] {
    return [{ id: "confidence", ...this.traits.confidence }];
  }

  override get guard(): Guard {
    const guard = super.guard;
    return { ...guard, defense: guard.defense + totalOf(this.penalties) };
  }

  override get initiative(): number {
    return super.initiative + totalOf(this.penalties);
  }

  /** The General Forms that are barred now, with the time left. */
  get bars(): { generalForm: GeneralForm; left: Phrase }[] {
    if (!this.state.bars.length) return [];
    const { sky, hour } = this.facts.world;
    return GENERAL_FORM_IDS.flatMap((generalForm) => {
      const seconds = Math.max(
        ...this.state.bars.map((bar) => (bar.generalForm === generalForm ? timeLeft(bar, sky) : 0)),
      );
      return seconds ? { generalForm, left: duration(seconds, hour) } : [];
    });
  }

  derive(inputs: CalatinState): CalatinTraits {
    return deriveCalatin(inputs, {
      size: this.wholeShape?.size,
      protection: sum(this.wornArmor.map(({ protection }) => protection)),
      weapon: this.weapons.find(({ lock, kind }) => !lock && (kind === "brawl" || kind === "melee")),
    });
  }

  override extentsOf(shape: Shape): readonly Extent[] {
    return shape === OWN_SHAPE ? ["whole"] : EXTENTS.filter((extent) => extent !== "part" || partsOf(shape).length);
  }

  override nameOf(request: ShiftRequest): Text {
    const shape = super.nameOf(request);
    if (request.extent !== "part") return request.extent === "half" ? phrase("Shape.half", { shape }) : shape;
    const part = partsOf(this.find(request.form) ?? OWN_SHAPE).find((each) => each.part === request.part);
    return phrase("Shape.part", { shape, part: part?.name ?? "" });
  }

  check(traits: string[]): Check {
    const abilities = this.state.abilities.filter(({ id }) => traits.includes(id));
    return this.total(this.linesFor(traits), abilities, auraLines(this.facts.world.aura, false));
  }

  override task(id: string): Check {
    const title = phrase(`Task.${id}`);
    if (id === "likeness")
      return this.total(this.linesFor(["int"]), [], [], { title, open: true, target: 0, targetLines: [] });
    if (!isOneOf(OUTSIDE_TASKS, id)) return super.task(id);
    return this.newCheck([], [], { title, ...outsideTask(id, this.traits) });
  }

  override resolveTask(id: string, check: Check, result: Result): void {
    if (activeLines(check).some(({ fails }) => fails)) this.report("reshapeResisted");
    else if (check.open) this.report(result.grade === "botch" ? "botched" : id, { total: result.total });
    else this.report(`${id}${succeeded(result) ? "Works" : "Fails"}`);
  }

  strike(weapon: Weapon): Strike {
    const { characteristics, size } = this.traits;
    const abilities = [abilityFor(this.state, weapon) ?? []].flat();
    const named = [traitLine("dex", characteristics.dex), ...abilities.map(abilityStat)];
    const check = this.total(
      named,
      abilities,
      lineIf("weapon", weapon.ars.attack, { label: weapon.name }),
      {},
      weapon.name,
    );
    return {
      check,
      weapon,
      damage: characteristics.str + size + weapon.ars.damage,
      rank: weapon.rank,
      spiritRank: WORST,
    };
  }

  override accept(offer: Offer): void {
    if (offer.id === "burstHit") this.harm({ amount: offer.amount ?? 0, rank: 0, silver: false });
    else super.accept(offer);
  }

  liftBar(generalForm: GeneralForm): void {
    const { sky } = this.facts.world;
    this.state.bars = this.state.bars.filter((bar) => bar.generalForm !== generalForm || !timeLeft(bar, sky));
    this.report("barLifted", { generalForm: phrase(`GeneralForm.${generalForm}`) });
  }

  protected get playKeys(): typeof PLAY_KEYS {
    return PLAY_KEYS;
  }

  protected override get naturalWeapons(): Weapon[] {
    return this.facts.forms.flatMap((shape) =>
      shape.weapons.flatMap((weapon, at) => {
        const grown = shape === this.wholeShape || (weapon.part && wears(this.state, shape.identifier, weapon.part));
        return grown ? naturalWeapon(weapon, `${shape.identifier}:${String(at)}`) : [];
      }),
    );
  }

  protected ways(shape: Shape, { extent = "whole" }: ShiftRequest): Way[] {
    const { state, facts } = this;
    const { characteristics, size } = this.traits;
    const abilities = (["shapeshift", "willOverForm", "concentration"] as const).flatMap(
      (role) => abilityIn(state, role) ?? [],
    );
    const named = [traitLine("int", characteristics.int), ...abilities.map(abilityStat)];
    const others = [...lineIf("effects", this.traits.shiftBonus - totalOf(named)), ...auraLines(facts.world.aura)];
    const targetLines = easeLines(shape, extent, facts.world.extentEase[extent], size);
    const check = this.total(named, abilities, others, { targetLines, target: totalOf(targetLines) });
    return [{ route: "roll", action: "reflexive", refused: null, check }];
  }

  protected obstacle(shape: Shape, request: ShiftRequest, forced: boolean): Phrase | null {
    const { state } = this;
    const { extent = "whole", part = "" } = request;
    const possible = extent === "part" ? partsOf(shape).some((each) => each.part === part) : shape !== OWN_SHAPE;
    if (extent !== "whole" && !possible) return phrase(`Refused.${extent}Missing`, { shape: shape.name, part });
    // One person's face can be changed for another's.
    const same = state.form === shape.identifier && state.extent === extent && !state.parts.length && !shape.human;
    if (extent === "part" ? wears(state, shape.identifier, part) : same)
      return phrase("Refused.already", { form: this.nameOf(request) });
    if (forced) return null;
    const bar =
      shape === OWN_SHAPE ? undefined : this.bars.find(({ generalForm }) => generalForm === shape.generalForm);
    return (
      this.cannotAct() ??
      (bar ? phrase("Refused.barred", { generalForm: phrase(`GeneralForm.${bar.generalForm}`), left: bar.left }) : null)
    );
  }

  protected enter(shape: Shape, { extent = "whole", part = "" }: ShiftRequest): void {
    const { state } = this;
    if (extent === "part") {
      state.parts = [...state.parts, { form: shape.identifier, part }];
      return;
    }
    if (shape !== OWN_SHAPE) this.shed(extent === "whole" ? shape.size - this.in(OWN_SHAPE.identifier).traits.size : 0);
    Object.assign(state, { form: shape.identifier, extent: shape === OWN_SHAPE ? "whole" : extent, parts: [] });
    if (shape.human && extent === "whole") this.offers.push({ id: "likeness", rolls: true });
  }

  protected override fail(shape: Shape, { grade }: Result): void {
    if (shape !== OWN_SHAPE) {
      const { generalForm } = shape;
      this.state.bars = withBar(this.state.bars, { generalForm, at: this.facts.world.sky.now });
      this.report("barred", { generalForm: phrase(`GeneralForm.${generalForm}`) });
    }
    if (grade === "botch") this.report("botched");
  }

  protected override settle(): void {
    const { state } = this;
    state.parts = state.parts.filter(({ form, part }) =>
      partsOf(this.find(form) ?? OWN_SHAPE).some((each) => each.part === part),
    );
    if (state.form === OWN_SHAPE.identifier) state.extent = "whole";
    super.settle();
  }

  private get wholeShape(): Shape | undefined {
    return this.state.extent === "whole" && this.worn !== OWN_SHAPE ? this.worn : undefined;
  }

  private get penalties(): Line[] {
    const { body, fatigue } = this.traits;
    return [...lineIf("wounds", body.penalty), ...lineIf("fatigue", fatigue.penalty)];
  }

  /** Large objects drop. Armour is made for the character's own Size, and bursts on a body much larger. */
  private shed(growth: number): void {
    for (const item of this.facts.items) {
      if (item.type === "power" || !inUse(item, OWN_SHAPE, this.state)) continue;
      if (item.type === "armor" ? growth < BURSTING_GROWTH : !item.large) continue;
      this.state.shed = [...this.state.shed, item.id];
      this.report(item.type === "armor" ? "burst" : "dropped", { item: item.name });
      if (item.type === "armor" && item.burst) this.offers.push({ id: "burstHit", gmOnly: true, amount: item.burst });
    }
  }

  /** A roll of his own. A specialty starts switched on when it is the name of `subject`. */
  private total(named: Line[], abilities: Ability[], others: Line[], more?: Partial<Check>, subject?: Text): Check {
    const specialties = abilities
      .filter(({ specialty }) => specialty)
      .map(({ id, specialty }) =>
        line(`specialty:${id}`, 1, {
          label: phrase("Line.namedSpecialty", { specialty }),
          on: typeof subject === "string" && subject.toLowerCase().includes(specialty.toLowerCase()),
        }),
      );
    return this.newCheck(named, [...others, ...this.penalties, ...specialties, CONFIDENCE], more);
  }
}
