import { type Levels, type LevelTraits, levelTraits, LevelWounds } from "./calatin/levels";
import { LARGEST_SIZE, SMALLEST_SIZE } from "./calatin/shape";
import { type Check, type GameId, type Line, lineIf } from "./check";
import { Creature } from "./creature";
import { type PlayState, type Stat, statsOf, type Traits } from "./facts";
import type { Game, Guard, Strike } from "./game";
import { GAMES } from "./games";
import type { Weapon } from "./kit";
import type { CreatureClass } from "./ladder";
import { type Meter, recordOf, sum, whole } from "./numbers";
import { WORST } from "./track";
import { healthOf } from "./werewolf";
import { TrackWounds, type Wounds } from "./wounds";

export const EXTRA_KINDS = ["person", "animal", "spirit"] as const;
export const EXTRA_POOLS = ["attack", "physical", "social", "mental"] as const;
/** An extra's wounds go by rank, so that they keep their meaning when the GM changes its game. */
export const EXTRA_SEVERITIES = ["light", "middle", "worst"] as const;
const PLAY_KEYS = ["health", "body", "fatigue"] as const;

type Counts = Record<(typeof EXTRA_SEVERITIES)[number], number>;

export interface ExtraState extends PlayState {
  game: GameId;
  kind: (typeof EXTRA_KINDS)[number];
  creatureClass: CreatureClass;
  /** Dice in the werewolves' games, and a bonus on the die in Ars Magica. */
  pools: Record<(typeof EXTRA_POOLS)[number], number>;
  initiative: number;
  defense: number;
  willpower: number;
  /** A hide of its own: armour in the werewolves' games, Protection in Ars Magica. */
  hide: number;
  /** The length of its track, in the werewolves' games. */
  boxes: number;
  health: Counts;
  /** These, and the levels, are for Ars Magica. */
  size: number;
  strength: number;
  stamina: number;
  body: Levels;
  fatigue: Levels;
}

export interface ExtraTraits extends Traits {
  pools: ExtraState["pools"];
  health: Counts & Meter;
  body: LevelTraits;
  fatigue: LevelTraits;
  size: number;
  strength: number;
  soak: number;
  willpower: number;
}

/** Anyone who does not shift, under whichever game the GM picks. */
export class Extra extends Creature<ExtraState, ExtraTraits> {
  get game(): Game {
    return GAMES[this.state.game];
  }

  get wounds(): Wounds {
    const { health, size, soak } = this.traits;
    const { state, game } = this;
    return game.pooled
      ? new TrackWounds(state.health, EXTRA_SEVERITIES, game.id, health.max)
      : new LevelWounds(state, size, soak);
  }

  get rollable(): Record<string, Stat[]> {
    const { pools, willpower } = this.traits;
    return { other: statsOf({ ...pools, willpower }) };
  }

  override get guard(): Guard {
    const guard = super.guard;
    return { ...guard, defense: guard.defense + this.levelPenalty, spirit: this.state.kind === "spirit" };
  }

  override get initiative(): number {
    return super.initiative + this.levelPenalty;
  }

  /** Delirium and Lunacy take hold of ordinary people. */
  get ordinary(): boolean {
    return this.state.kind === "person" && this.state.creatureClass === "mortal" && !this.down;
  }

  derive(inputs: ExtraState): ExtraTraits {
    const { pooled } = this.game;
    const size = whole(inputs.size, SMALLEST_SIZE, LARGEST_SIZE);
    const body = levelTraits(whole(inputs.body.lost, 0), size);
    const track = healthOf(inputs.health, EXTRA_SEVERITIES, inputs.boxes);
    const covered = (figure: "general" | "ballistic" | "protection"): number =>
      whole(inputs.hide + sum(this.wornArmor.map((item) => item[figure])), 0);
    return {
      pools: recordOf(EXTRA_POOLS, (id) => whole(inputs.pools[id])),
      initiative: whole(inputs.initiative),
      defense: whole(inputs.defense, pooled ? 0 : -Infinity),
      willpower: whole(inputs.willpower, 0),
      strength: whole(inputs.strength),
      size,
      body,
      fatigue: levelTraits(whole(inputs.fatigue.lost, 0), size),
      health: pooled ? track : { ...track, value: body.value, max: body.max },
      soak: whole(inputs.stamina + size + covered("protection")),
      armor: pooled ? { general: covered("general"), ballistic: covered("ballistic") } : { general: 0, ballistic: 0 },
    };
  }

  check(traits: string[], others: Line[] = []): Check {
    const physical = traits.includes("attack") || traits.includes("physical");
    return this.newCheck(this.linesFor(traits), [...others, ...lineIf("wounds", this.penalty(physical), { on: true })]);
  }

  strike(weapon: Weapon): Strike {
    const { pooled } = this.game;
    const { strength, size } = this.traits;
    const check = this.check(["attack"], lineIf("weapon", pooled ? 0 : weapon.ars.attack, { label: weapon.name }));
    const damage = pooled ? weapon.rating : strength + size + weapon.ars.damage;
    return { check, weapon, damage, rank: weapon.rank, spiritRank: WORST };
  }

  protected get playKeys(): typeof PLAY_KEYS {
    return PLAY_KEYS;
  }

  private get levelPenalty(): number {
    const { body, fatigue } = this.traits;
    return this.game.pooled ? 0 : body.penalty + fatigue.penalty;
  }

  private penalty(physical: boolean): number {
    if (!this.game.pooled) return this.levelPenalty;
    const { health } = this.traits;
    return health.value < health.max ? (this.game.trackPenalty?.(health.value, physical) ?? 0) : 0;
  }
}
