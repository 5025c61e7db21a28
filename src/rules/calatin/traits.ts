import { adds, type Modifier } from "../changes";
import type { Traits } from "../facts";
import type { WornPart } from "../form";
import type { Weapon } from "../kit";
import { type Meter, meter, recordOf, whole } from "../numbers";
import type { ShifterState } from "../shifter";
import type { Bar } from "./bars";
import type { Ability, Character, Quality, Role } from "./character";
import { type Levels, type LevelTraits, levelTraits } from "./levels";
import { LARGEST_SIZE, SMALLEST_SIZE } from "./shape";

export const CHARACTERISTICS = ["int", "per", "str", "sta", "pre", "com", "dex", "qik"] as const;
/** A shape never lends its Intelligence. */
export const SHAPE_FIGURES = ["per", "str", "sta", "pre", "com", "dex", "qik", "protection"] as const;
export const CALATIN_BONUSES = ["soak", "initiative", "defense", "magicResistance", "shift"] as const;
const MAGNITUDE = 5;

type Characteristic = (typeof CHARACTERISTICS)[number];

export interface CalatinState extends ShifterState, Character {
  extent: "whole" | "half";
  parts: WornPart[];
  bars: Bar[];
  characteristics: Record<Characteristic, number>;
  size: number;
  body: Levels;
  fatigue: Levels;
  confidence: Meter;
  decrepitude: number;
  /** The id of the Ability in each role. */
  roles: Record<Role, string>;
  personality: Quality[];
  reputations: Quality[];
  /** For a shape's effect to aim at. It is added whole or halved. */
  shape: Record<(typeof SHAPE_FIGURES)[number], number>;
  /** For parts and other effects to aim at. */
  bonus: Record<(typeof CALATIN_BONUSES)[number], number>;
}

export interface CalatinTraits extends Traits {
  characteristics: Record<Characteristic, number>;
  size: number;
  body: LevelTraits;
  fatigue: LevelTraits;
  confidence: Meter;
  soak: number;
  magicResistance: number;
  agingResistance: number;
  shiftBonus: number;
}

export const SHAPE_MODIFIERS: readonly Modifier[] = adds("shape", SHAPE_FIGURES);
/** What a part may change. Parts are never halved, so they aim past the shape's figures. */
export const PART_MODIFIERS: readonly Modifier[] = [
  ...adds("characteristics", CHARACTERISTICS),
  ...adds("bonus", ["soak", "initiative", "defense"]),
];

export function abilityIn({ abilities, roles }: CalatinState, role: Role): Ability | undefined {
  return abilities.find(({ id }) => id === roles[role]);
}

/** The Ability that a weapon names or, for one that names none, Brawling. */
export function abilityFor(state: CalatinState, { ability }: Weapon): Ability | undefined {
  const wanted = ability.trim().toLowerCase();
  return wanted ? state.abilities.find(({ name }) => name.toLowerCase() === wanted) : abilityIn(state, "brawling");
}

export interface Bearing {
  /** The shape's Size, in a whole change. */
  size: number | undefined;
  /** The Protection of worn armour. */
  protection: number;
  /** The weapon that Initiative and Defense use. */
  weapon: Weapon | undefined;
}

export function deriveCalatin(inputs: CalatinState, { size: shapeSize, protection, weapon }: Bearing): CalatinTraits {
  const { shape, bonus } = inputs;
  const half = inputs.extent === "half";
  const lent = (id: Characteristic): number => (id === "int" ? 0 : Math.trunc(shape[id] / (half ? 2 : 1)));
  const characteristics = recordOf(CHARACTERISTICS, (id) => whole(inputs.characteristics[id] + lent(id)));
  const size = whole(shapeSize ?? inputs.size, SMALLEST_SIZE, LARGEST_SIZE);
  const score = (role: Role): number => abilityIn(inputs, role)?.score ?? 0;
  const magicResistance = whole(
    score("shapeshift") + score("secondSight") + score("premonitions") + bonus.magicResistance,
    0,
  );
  const body = levelTraits(whole(inputs.body.lost, 0), size);
  const ready = characteristics.qik + (weapon ? (abilityFor(inputs, weapon)?.score ?? 0) : 0);
  return {
    characteristics,
    size,
    body,
    fatigue: levelTraits(whole(inputs.fatigue.lost, 0), size),
    health: { value: body.value, max: body.max },
    confidence: meter(inputs.confidence.value, whole(inputs.confidence.max, 0)),
    soak: whole(characteristics.sta + size + (half ? 0 : shape.protection) + protection + bonus.soak),
    magicResistance,
    agingResistance: Math.ceil(magicResistance / MAGNITUDE),
    shiftBonus: whole(
      characteristics.int + score("shapeshift") + score("willOverForm") + score("concentration") + bonus.shift,
    ),
    initiative: whole(ready + (weapon?.ars.initiative ?? 0) + bonus.initiative),
    defense: whole(ready + (weapon?.ars.defense ?? 0) - size + bonus.defense),
    // Protection is part of Soak, so it takes no dice from an attacker.
    armor: { general: 0, ballistic: 0 },
  };
}
