// The fight that `npm start` opens: the first ready characters, owned by the players, on one scene.
const ready = (await game.packs.get(`${game.system.id}.characters`)?.getDocuments()) ?? [];
const sources = ready.length
  ? ready.slice(0, 3).map((actor) => game.actors.fromCompendium(actor))
  : [{ name: "Garou", type: "garou" }];
const actors = await Actor.createDocuments(sources.map((source) => ({ ...source, ownership: { default: 3 } })));
const scene = await Scene.create({ name: "The clearing", active: true });
const placed = await Promise.all(actors.map((actor, i) => actor.getTokenDocument({ x: 200 + 300 * i, y: 300 })));
const tokens = await scene.createEmbeddedDocuments("Token", placed);
const combat = await Combat.create({ scene: scene.id, active: true });
await combat.createEmbeddedDocuments(
  "Combatant",
  tokens.map((token) => ({ tokenId: token.id, sceneId: scene.id, actorId: token.actorId })),
);
await combat.rollAll();
await combat.startCombat();
