import { attack, planAttack } from "../../actions/attack";
import { targetsOf } from "../../actions/targets";
import { checkFor, roll, type Subject } from "../../actions/roll";
import { creatureOf } from "../../models/actors/actor-model";
import { type Line, tune } from "../../rules/check";
import { oddsOf } from "../../rules/games";
import { phrase, refuseIf } from "../../rules/text";
import { played, type Proposal, type Propose } from "./proposal";

export function proposeRoll(actor: Actor, given: Subject): (...given: Parameters<Propose>) => Proposal {
  return ({ second }, tuning) => {
    const creature = played(actor);
    const traits = "traits" in given ? given.traits : [];
    const subject = second ? { traits: [...traits, second] } : given;
    const plain = checkFor(creature, subject);
    const check = plain && tune(plain, tuning);
    const power = creature.possessions
      .filter((item) => item.type === "power")
      .find(({ id }) => "power" in given && id === given.power);
    if (power) refuseIf(creature.cannotAct() ?? creature.lockOf(power) ?? creature.cannotPay(power.cost));
    return {
      title: check?.title ?? power?.name,
      img: actor.items.get(power?.id ?? "")?.img,
      check,
      cost: power?.cost,
      pairs: traits.length === 1 && { with: traits[0], groups: creature.rollable },
      // Such a roll means nothing until someone has typed the other side's figure.
      asks: !!check?.modifierLabel,
      refused: check && creature.cannotRoll(check),
      avoidable: true,
      run: (options) => roll(actor, subject, { ...options, tuning }),
    };
  };
}

export function proposeAttack(actor: Actor, weaponId: string): Propose {
  return (_choices, tuning) => {
    const creature = played(actor);
    const targets = targetsOf([...game.user.targets].map(({ document }) => document));
    const { strike, aims } = planAttack(creature, weaponId, targets, tuning);
    // One switch serves every target, so a line is listed once, and without a figure if the targets differ.
    const lines: (Line & { varies: boolean })[] = [];
    for (const { check } of aims) {
      const unseen = check.lines.filter(({ id }) => !lines.some((line) => line.id === id));
      const varies = ({ id, value }: Line): boolean =>
        aims.some((aim) => !aim.check.lines.some((line) => line.id === id && line.value === value));
      lines.push(...unseen.map((line) => ({ ...line, varies: varies(line) })));
    }
    return {
      title: phrase("Play.attackWith", { weapon: strike.weapon.name }),
      img: actor.items.get(weaponId)?.img,
      check: aims[0]?.check,
      lines,
      aims: aims.map((aim, at) => ({ ...aim, odds: oddsOf(aim.check), guard: creatureOf(targets[at]?.actor)?.guard })),
      refused: aims.map(({ check }) => creature.cannotRoll(check)).find(Boolean),
      avoidable: true,
      run: (options) => attack(actor, weaponId, targets, { ...options, tuning }),
    };
  };
}
