// Takes back the latest shift, hit or turn start of the selected token.
if (!actor) return ui.notifications.warn("MANYSHAPES.ReadyMacro.noActor", { localize: true });

const { refused } = await game.system.api.undo(actor);
if (refused) ui.notifications.warn("MANYSHAPES.Notice", { format: { text: refused } });
