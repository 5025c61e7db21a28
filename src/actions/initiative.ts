import { creatureOf } from "../models/actors/actor-model";
import { type Source, updateEmbedded, withFlags } from "../platform/documents";
import { type Check, line } from "../rules/check";
import { phrase } from "../rules/text";
import { postCard, reportOn } from "./cards";
import { throwDice } from "./dice";

/** The flag that says which modifier a combatant's initiative includes, so that the die can be kept when it changes. */
export function modifierFlag(combatant: Combatant): Source {
  const modifier = creatureOf(combatant.actor)?.initiative;
  return modifier === undefined ? {} : withFlags({ modifier });
}

/** Rolls each combatant by its own game's die, with one write, and one card for those in view and one for the hidden. */
export async function rollInitiative(combat: Combat, combatants: Combatant[], updateTurn: boolean): Promise<void> {
  const rolled = [];
  for (const combatant of combatants) {
    const { actor } = combatant;
    const creature = creatureOf(actor);
    if (!actor || !creature) continue;
    const dice: Roll[] = [];
    const { throws, total: die } = await throwDice(creature.game.initiativeDie(), dice);
    const total = die + creature.initiative;
    const title = phrase("Title.initiative", { total });
    const check: Check = {
      game: creature.game.id,
      title,
      lines: [line("initiative", creature.initiative)],
      target: 0,
      open: true,
    };
    const report = reportOn(actor, title, {
      name: combatant.name,
      rolls: [{ check, result: { throws, total, target: 0, grade: "total" } }],
    });
    rolled.push({ combatant, total, dice, report });
  }
  await updateEmbedded(
    combat,
    "Combatant",
    rolled.map(({ combatant, total }) => ({ _id: combatant.id, initiative: total, ...modifierFlag(combatant) })),
    // Foundry keeps the turn with whoever has it, unless it is given one.
    { turnEvents: false, ...(!updateTurn && { combatTurn: combat.turn }) },
  );
  for (const hidden of [false, true]) {
    const shown = rolled.filter(({ combatant }) => combatant.hidden === hidden);
    const posting = { dice: shown.flatMap(({ dice }) => dice), ...(hidden && { visibility: "gm" as const }) };
    if (shown.length) await postCard({ heading: "initiative", reports: shown.map(({ report }) => report) }, posting);
  }
}
