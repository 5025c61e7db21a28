// Starts Frenzy or Death Rage for the selected token, or ends it.
if (!actor) return ui.notifications.warn("MANYSHAPES.ReadyMacro.noActor", { localize: true });

const { refused } = await game.system.api.frenzy(actor, !actor.system.frenzy);
if (refused) ui.notifications.warn("MANYSHAPES.Notice", { format: { text: refused } });
