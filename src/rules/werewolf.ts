import { type Check, type Line, lineIf } from "./check";
import { type Resource, type Stat, statsOf, type Traits } from "./facts";
import type { WeaponKind } from "./kit";
import { type Ladder, type LadderForm, PLAIN_LADDER_FORM } from "./ladder";
import type { Modifier } from "./changes";
import { type Meter, recordOf, sum, whole } from "./numbers";
import { Shifter, type ShifterState, type ShiftRequest } from "./shifter";
import { type Phrase, phrase, Refusal, refuseIf } from "./text";

export const PHYSICAL_ATTRIBUTES: readonly string[] = ["strength", "dexterity", "stamina"];
/** No effect makes a track longer than a sheet can draw. */
const MOST_BOXES = 1000;

export interface WerewolfState<Attribute extends string = string, Skill extends string = string> extends ShifterState {
  attributes: Record<Attribute, number>;
  skills: Record<Skill, number>;
  primalUrge: number;
  willpower: { value: number };
  frenzy: boolean;
  /** A standard form was removed on purpose, so a copy of this actor is not given it back. */
  customLadder: boolean;
}

export interface WerewolfTraits<Attribute extends string = string, Skill extends string = string> extends Traits {
  attributes: Record<Attribute, number>;
  skills: Record<Skill, number>;
  primalUrge: number;
  willpower: Meter;
  speed: number;
}

/** Dots after effects: whole, and no attribute below 1. */
export function dotsOf<Attribute extends string, Skill extends string>(
  { attributes, skills }: WerewolfState<Attribute, Skill>,
  attributeIds: readonly Attribute[],
  skillIds: readonly Skill[],
): Pick<WerewolfTraits<Attribute, Skill>, "attributes" | "skills"> {
  return {
    attributes: recordOf(attributeIds, (id) => whole(attributes[id], 1)),
    skills: recordOf(skillIds, (id) => whole(skills[id], 0)),
  };
}

export function healthOf<Counts extends Record<string, number>>(
  counts: Counts,
  names: readonly string[],
  boxes: number,
): Counts & Meter {
  const max = whole(boxes, 1, MOST_BOXES);
  return { ...counts, max, value: Math.max(0, max - sum(names.map((name) => counts[name] ?? 0))) };
}

/** What Garou and Uratha share: a ladder of forms, dots, a war form, and the return when felled. */
export abstract class Werewolf<State extends WerewolfState, Derived extends WerewolfTraits> extends Shifter<
  State,
  Derived,
  LadderForm
> {
  abstract get ladder(): Ladder;
  /** One of the ladder's births, which decides the native form. */
  abstract get birth(): string;
  /** The pool for each kind of weapon. */
  protected abstract get attackPools(): Record<WeaponKind, string[]>;

  get forms(): LadderForm[] {
    return this.facts.forms;
  }

  get native(): LadderForm {
    return this.forms.find(({ nativeTo }) => nativeTo.includes(this.birth)) ?? this.forms[0] ?? PLAIN_LADDER_FORM;
  }

  override get warForm(): LadderForm | undefined {
    return this.worn.war ? this.worn : this.forms.find((form) => form.war);
  }

  get modifiers(): readonly Modifier[] {
    return this.ladder.modifiers;
  }

  get rollable(): Record<string, Stat[]> {
    const { attributes, skills, primalUrge, willpower } = this.traits;
    return {
      attributes: statsOf(attributes),
      skills: statsOf(skills),
      other: statsOf({ primalUrge, willpower: willpower.value }),
    };
  }

  override get resources(): Resource[] {
    return [{ id: "willpower", ...this.traits.willpower }];
  }

  override get frenzied(): boolean {
    return this.state.frenzy;
  }

  override get hasTurnStart(): boolean {
    return true;
  }

  /** Frenzy and Death Rage force the war form. Ending them leaves it on. */
  override setFrenzy(active: boolean): void {
    if (active === this.state.frenzy) return;
    const war = this.warForm;
    if (active) refuseIf(this.cannotFrenzy());
    if (active && !war) throw new Refusal(phrase("Refused.noWarForm"));
    this.state.frenzy = active;
    this.report(active ? "frenzyBegan" : "frenzyEnded", { frenzy: this.frenzyName });
    if (!active || !war || war.identifier === this.state.form) return;
    this.report("tookForm", { form: war.name });
    this.enter(war, { form: war.identifier });
  }

  override edit(stored: State): void {
    const { frenzy } = this.state;
    super.edit({ ...stored, frenzy });
    if (stored.frenzy !== frenzy) this.setFrenzy(stored.frenzy);
  }

  override endScene(): void {
    super.endScene();
    this.setFrenzy(false);
  }

  get frenzyName(): Phrase {
    return phrase(`Frenzy.${this.ladder.lineage}`);
  }

  protected cannotFrenzy(): Phrase | null {
    return this.cannotAct();
  }

  protected obstacle(form: LadderForm, _request: ShiftRequest, forced: boolean): Phrase | null {
    if (form.identifier === this.state.form) return phrase("Refused.already", { form: form.name });
    // With forced returns off, a GM makes the return by hand.
    if (forced && form === this.native) return null;
    return (
      this.cannotAct() ??
      (this.state.frenzy && !forced ? phrase("Refused.frenzied", { frenzy: this.frenzyName }) : null)
    );
  }

  /** Nobody stays frenzied outside the war form, so a GM who forces another ends the Frenzy too. */
  protected enter(form: LadderForm, _request: ShiftRequest): void {
    if (!form.war) this.setFrenzy(false);
    this.state.form = form.identifier;
  }

  /** Data can arrive frenzied in any form: a new actor's, or one whose form has stopped being the war form. */
  protected override settle(): void {
    if (!this.worn.war) this.setFrenzy(false);
    super.settle();
  }

  protected override forcedReturn(): Phrase | null {
    return this.down && phrase(`Cause.${this.down}`);
  }

  /** Worn armour added to the form's own. */
  protected armorWith(general: number, ballistic: number): Traits["armor"] {
    const worn = this.wornArmor;
    return {
      general: whole(general + sum(worn.map((item) => item.general)), 0),
      ballistic: whole(ballistic + sum(worn.map((item) => item.ballistic)), 0),
    };
  }

  protected specialty(): Line[] {
    return lineIf("specialty", 1, { on: false });
  }

  protected attackCheck(kind: WeaponKind): Check {
    return this.check(this.attackPools[kind]);
  }
}
