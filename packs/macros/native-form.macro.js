// Returns the selected token to its breed form, to Hishu, or to its own shape.
const birth = actor?.system.breed ?? actor?.type;
const native = actor?.items.find(({ system }) => system.nativeTo?.includes(birth));
const form = actor?.type === "calatin" ? "own" : native?.system.identifier;
if (!form) return ui.notifications.warn("MANYSHAPES.ReadyMacro.noShifter", { localize: true });

const { refused } = await game.system.api.shift(actor, form);
if (refused) ui.notifications.warn("MANYSHAPES.Notice", { format: { text: refused } });
