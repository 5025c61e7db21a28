// A fall, a fire or a trap: every targeted token takes this hit at once, in its own game's terms.
// With no severity it is the lightest. For a magus the amount is damage before Soak.
const hit = { amount: 3 };

const victims = new Set([...game.user.targets].flatMap((target) => target.actor ?? []));
if (!victims.size) return ui.notifications.warn("MANYSHAPES.ReadyMacro.noTargets", { localize: true });

for (const victim of victims) {
  const { refused } = await game.system.api.harm(victim, hit);
  if (refused) ui.notifications.warn("MANYSHAPES.Notice", { format: { text: refused } });
}
