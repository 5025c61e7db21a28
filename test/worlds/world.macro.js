// Plays a world into being, for make.mjs to export. test/system/worlds.spec.mjs says what it must hold ever after.
const { api } = game.system;
const force = (actor, form, more) => api.shift(actor, form, { route: "force", ...more });
const packed = async (pack, test) => (await game.packs.get(`many-shapes.${pack}`).getDocuments()).find(test);

const attributes = { strength: 2, dexterity: 2, stamina: 2, wits: 2, composure: 2, resolve: 2 };
const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
const notes = "<p>Hunts by night.</p>";
const knife = { name: "Knife", type: "weapon", system: { rating: 1, silver: true, description: notes } };
const [mara, ilse, calatin, hunter] = await Actor.createDocuments([
  { name: "Mara", type: "garou", ownership, system: { attributes, primalUrge: 2, notes }, items: [knife] },
  { name: "Ilse", type: "uratha", ownership, system: { attributes } },
  { ...game.actors.fromCompendium(await packed("characters", ({ name }) => name === "Calatin")), ownership },
  { name: "Hunter", type: "extra", system: { game: "garou", boxes: 6 } },
]);
await Item.createDocuments([
  knife,
  { name: "Leather", type: "armor" },
  { name: "Lantern", type: "gear" },
  { name: "Razor Claws", type: "power", system: { cost: { resource: "rage", amount: 1 } } },
]);

const changes = [{ key: "system.attributes.strength", mode: 2, value: "5" }];
const [bear] = await mara.createEmbeddedDocuments("Item", [
  { name: "Cave Bear", type: "form", system: { lineage: "garou", footprint: 3 }, effects: [{ name: "Bear", changes }] },
]);

const scene = await Scene.create({ name: "Glen", active: true });
const placed = [mara, ilse, calatin, hunter].map((actor, at) => actor.getTokenDocument({ x: 100 + 300 * at, y: 200 }));
placed.push(hunter.getTokenDocument({ name: "Bystander", x: 100, y: 600 }));
const tokens = await scene.createEmbeddedDocuments("Token", await Promise.all(placed));
const foe = scene.tokens.getName("Hunter").actor;
await foe.update({ "system.notes": notes });
await foe.createEmbeddedDocuments("Item", [knife]);

const combat = await Combat.create({ scene: scene.id, active: true });
await combat.createEmbeddedDocuments(
  "Combatant",
  tokens
    .slice(0, 4)
    .map(({ id, actorId }, at) => ({ tokenId: id, sceneId: scene.id, actorId, initiative: 80 - 20 * at })),
);
await combat.startCombat();
await sandbox.idle();

await force(mara, bear.system.identifier);
sandbox.faces([8, 1]);
await api.shift(ilse, "gauru", { route: "roll" });
await force(calatin, "wolf");
await api.harm(ilse, { amount: 2, severity: "lethal" });
await api.harm(foe, { amount: 2 });
sandbox.faces([6, 7, 2]);
await api.roll(mara, "wits");
await api.dealHit([scene.tokens.getName("Mara")], { amount: 1, severity: "aggravated" });
await api.setMoon("gibbous");
