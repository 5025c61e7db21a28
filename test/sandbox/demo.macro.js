// The fight that `npm start` opens: a Garou, an Uratha and Calatin, whom both players own, against a hunter and a spirit.
// The order is fixed, so that the demo opens on a player's turn and always looks the same.
// Everyone fits a small screen, and each shifter has room to grow to two squares a side.
const CAST = [
  { pack: "characters", name: "Mara Voss", column: 3, row: 2, initiative: 13 },
  { pack: "foes", name: "Hunter", column: 7, row: 2, initiative: 12 },
  { pack: "characters", name: "Dace Halloran", column: 4, row: 4, initiative: 10 },
  { pack: "foes", name: "Blight spirit", column: 7, row: 4, initiative: 9 },
  { pack: "characters", name: "Calatin", column: 1, row: 3, initiative: 8 },
];
const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

const sources = CAST.map(async ({ pack, name }) => {
  const compendium = game.packs.get(`${game.system.id}.${pack}`);
  const ready = await compendium.getDocument(compendium.index.find((entry) => entry.name === name)._id);
  const ownership = { default: pack === "characters" ? OWNER : NONE };
  return { ...game.actors.fromCompendium(ready, { clearFolder: true }), ownership };
});
await Actor.createDocuments(await Promise.all(sources));

const scene = await Scene.create({ name: "The clearing", active: true });
const { size } = scene.grid;
const placed = CAST.map(({ name, column, row }) =>
  game.actors.getName(name).getTokenDocument({ name, x: column * size, y: row * size }),
);
await scene.createEmbeddedDocuments("Token", await Promise.all(placed));

const combat = await Combat.create({ scene: scene.id, active: true });
const combatants = CAST.map(({ name, initiative }) => {
  const token = scene.tokens.getName(name);
  return { tokenId: token.id, sceneId: scene.id, actorId: token.actorId, initiative };
});
await combat.createEmbeddedDocuments("Combatant", combatants);
await combat.startCombat();
