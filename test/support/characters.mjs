// The characters of the rule pages' worked examples, and a way to put them on a map.

export const GAROU = {
  name: "Mara",
  type: "garou",
  system: {
    breed: "homid",
    attributes: { strength: 2, dexterity: 2, stamina: 2, wits: 2, composure: 2, resolve: 2 },
    primalUrge: 2,
    rage: { value: 3 },
  },
};

export const URATHA = {
  name: "Ilse",
  type: "uratha",
  system: {
    auspice: "rahu",
    attributes: { strength: 2, dexterity: 2, stamina: 2, manipulation: 2, wits: 3, composure: 2, resolve: 2 },
    skills: { survival: 2 },
    primalUrge: 1,
  },
};

/** Stands for the ready character of that name. */
export const CALATIN = { name: "Calatin", pack: "characters" };

/** Markup, quotes, braces and Cyrillic, all of which must show as typed. */
export const AWKWARD_NAME = `<b>"Волк"</b> & {{it's}} {name} <img src=x>`;

/** The users behind the players' seats. */
export const PLAYERS = { player: "UserPlayer000001", player2: "UserPlayer000002" };

/**
 * Creates actors, each with a token on an active scene, and resolves to their ids. Besides an actor's data, an entry may
 * have `owner` (a seat), `pack` (to start from that compendium's entry of the same name) and `token` (changes to its token).
 * With `fight`, they are in a started combat, in the order given.
 */
export function stage(gm, cast, { fight = false } = {}) {
  return gm.evaluate(
    async ([entries, fighting, users]) => {
      const scene = game.scenes.active ?? (await Scene.create({ name: "Clearing", active: true }));
      const tokens = [];
      for (const { owner, pack, token, ...given } of entries) {
        const ready = pack && (await game.packs.get(`many-shapes.${pack}`).getDocuments());
        const base = ready ? game.actors.fromCompendium(ready.find(({ name }) => name === given.name)) : {};
        if (owner) given.ownership = { default: 0, [users[owner]]: 3 };
        const actor = await Actor.create(foundry.utils.mergeObject(base, given));
        const at = scene.tokens.size;
        const placed = await actor.getTokenDocument({
          x: 200 + 300 * (at % 3),
          y: 200 + 300 * Math.floor(at / 3),
          ...token,
        });
        tokens.push(...(await scene.createEmbeddedDocuments("Token", [placed.toObject()])));
      }
      if (fighting) {
        const combat = await Combat.create({ scene: scene.id, active: true });
        const entrants = tokens.map(({ id, actorId }, at) => ({
          tokenId: id,
          sceneId: scene.id,
          actorId,
          initiative: 1000 - 50 * at,
        }));
        await combat.createEmbeddedDocuments("Combatant", entrants);
        await combat.startCombat();
      }
      return tokens.map(({ actorId }) => actorId);
    },
    [cast, fight, PLAYERS],
  );
}

/** Seats the GM, and stages the cast. */
export async function gather(table, cast, options) {
  const gm = await table.seat("gm");
  await stage(gm, cast, options);
  return gm;
}
