import { creatureOf } from "../models/actors/actor-model";
import { flagsOf, type Source, updateEmbedded, withFlags } from "../platform/documents";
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

/**
 * What to add to the update that begins a round: the initiatives that forms have changed. Sent with the round itself,
 * the new order starts from its top, so nobody gains or loses a turn.
 */
export function newOrder(combat: Combat): Source {
  const combatants: Source[] = [];
  const standings = combat.combatants.map((combatant) => {
    const modifier = creatureOf(combatant.actor)?.initiative;
    const included = flagsOf(combatant).modifier;
    let { initiative } = combatant;
    if (initiative !== null && modifier !== undefined && modifier !== included) {
      initiative += modifier - (included ?? modifier);
      combatants.push({ _id: combatant.id, initiative, ...withFlags({ modifier }) });
    }
    const skipped = combatant.isDefeated && combat.settings.skipDefeated;
    return { id: combatant.id ?? "", initiative: initiative ?? -Infinity, skipped };
  });
  if (!combatants.length) return {};
  // Foundry breaks a tie by id.
  standings.sort((a, b) => b.initiative - a.initiative || (a.id > b.id ? 1 : -1));
  const turn = standings.findIndex(({ skipped }) => !skipped);
  return { combatants, turn: Math.max(0, turn) };
}
