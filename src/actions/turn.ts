import { creatureOf } from "../models/actors/actor-model";
import { SETTINGS } from "../models/settings";
import { t } from "../platform/language";
import { notify } from "../platform/notify";
import { hasTaken } from "../rules/ledger";
import { phrase } from "../rules/text";
import { act } from "./act";
import { visibilityFor } from "./cards";

/** The active GM, or with none connected, the same one of an actor's connected owners on every client. */
export function responsibleUser(actor: Actor): User.Implementation | null {
  return (
    game.users.activeGM ??
    game.users.getDesignatedUser((user) => user.active && actor.testUserPermission(user, "OWNER"))
  );
}

export function isResponsibleFor(actor: Actor): boolean {
  return responsibleUser(actor) === game.user;
}

/** Starts a combatant's turn, once for each round however often it is asked. A failure holds up no other turn. */
export async function startTurn(combatant: Combatant, round: number): Promise<void> {
  const { actor } = combatant;
  const turn = { combatant: combatant.uuid, round };
  if (!actor || !round || !SETTINGS.turnStart.value || !isResponsibleFor(actor)) return;
  const current = creatureOf(actor);
  if (!current?.hasTurnStart || hasTaken(current.state.turns, turn)) return;
  await act(actor, (read) => {
    const creature = read().creature();
    creature.startTurn(turn);
    return { creature, title: phrase("Title.turn", { round }), card: "ifEventful", visibility: visibilityFor(actor) };
  }).catch((error: unknown) => {
    console.error(error);
    notify("warn", t("Error.turnStart", { actor: actor.name }));
  });
}
