// For a GM: waxes the moon by one phase, and goes from full back to new.
const PHASES = ["new", "crescent", "half", "gibbous", "full"];
const next = PHASES[(PHASES.indexOf(await game.system.api.moon()) + 1) % PHASES.length];

const { refused } = await game.system.api.setMoon(next);
if (refused) ui.notifications.warn("MANYSHAPES.Notice", { format: { text: refused } });
else ui.notifications.info(`MANYSHAPES.Phase.${next}`, { localize: true });
