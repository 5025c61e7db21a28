// Shifts the selected token into its war form, free if it can and otherwise by the roll. A magus becomes a bear.
// To pay instead of rolling, add { route: "rage" } or { route: "essence" } after the form.
const form = actor?.type === "calatin" ? "bear" : actor?.items.find(({ system }) => system.war)?.system.identifier;
if (!form) return ui.notifications.warn("MANYSHAPES.ReadyMacro.noWarForm", { localize: true });

const { refused } = await game.system.api.shift(actor, form);
if (refused) ui.notifications.warn("MANYSHAPES.Notice", { format: { text: refused } });
