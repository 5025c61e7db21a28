// How the benchmark takes a time and a heap size. Everything that is timed runs inside the page.
import { openHost } from "../sandbox/node/page.mjs";
import { GAROU } from "../support/characters.mjs";

/** Runs in the GM's client, and leaves the global `bench` there. */
function install(garou) {
  const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
  window.bench = {
    garou,
    /** The median time of each piece of work, until every client is at rest. They take turns, so that drift hits all alike. */
    async race(works, { rounds, repeat = 1, before = [] }) {
      const times = works.map(() => []);
      for (let round = -Math.ceil(rounds / 5); round < rounds; round++) {
        for (const [at, work] of works.entries()) {
          await before[at]?.();
          await sandbox.idle();
          const start = performance.now();
          for (let step = 0; step < repeat; step++) await work();
          await sandbox.idle();
          if (round >= 0) times[at].push((performance.now() - start) / repeat);
        }
      }
      return times.map(median);
    },
    async place(actors) {
      const scene = game.scenes.active ?? (await Scene.create({ name: "Bench", active: true }));
      const tokens = await Promise.all(actors.map((actor) => actor.getTokenDocument()));
      return scene.createEmbeddedDocuments(
        "Token",
        tokens.map((token) => token.toObject()),
      );
    },
    async fight(tokens) {
      const combat = await Combat.create({ scene: game.scenes.active.id, active: true });
      const entrant = ({ id, actorId, parent }, at) => ({ tokenId: id, actorId, sceneId: parent.id, initiative: -at });
      await combat.createEmbeddedDocuments("Combatant", tokens.map(entrant));
      return combat.startCombat();
    },
    clearChat: () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)),
  };
}

/** A new world with the GM seated. */
export async function freshWorld(page, url, core) {
  await openHost(page, url, core);
  await page.evaluate(() => globalThis.host.show("gm"));
  const devtools = await page.context().newCDPSession(page);
  const run = (work, argument) => page.frame("gm").evaluate(work, argument);
  await run(install, GAROU);
  return {
    page,
    run,
    /** Bytes in use on the JavaScript heap, after collecting garbage. */
    async heap() {
      await page.evaluate(async () => {
        await globalThis.host.idle();
        globalThis.host.writes.length = 0;
      });
      for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
      return (await devtools.send("Runtime.getHeapUsage")).usedSize;
    },
  };
}
