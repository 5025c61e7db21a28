import { createEmbedded, type Source } from "../platform/documents";
import { t } from "../platform/language";
import { create, read, setting, systemApi, turnsTakeTime, watch } from "../platform/probe";
import { SYSTEM_ID } from "../platform/system";
import { expectAt, must, Skipped } from "./check";

/** A scratch document's flag holds its own id, so a copy that someone has made of it is not taken for one. */
function isScratch(document: { id: string | null }): boolean {
  return read(document, `flags.${SYSTEM_ID}.scratch`) === document.id;
}

/** The characters of the manual's worked examples. */
const ATTRIBUTES = { strength: 2, dexterity: 2, stamina: 2, wits: 2, composure: 2, resolve: 2 };
const CAST: Record<string, Source> = {
  garou: { attributes: ATTRIBUTES, primalUrge: 2, rage: { value: 3 } },
  uratha: { attributes: ATTRIBUTES, skills: { survival: 2 } },
};

/** Whatever one check makes. None of it is active, in view or visible to a player. */
export class Scratch {
  readonly api = systemApi();
  /** The cards that scratch actors would have posted. They are stopped before they reach the server. */
  readonly cards: ChatMessage[] = [];
  readonly #ids: string[] = [];
  readonly #stops: (() => void)[] = [];
  #scene: Scene | undefined;

  constructor() {
    this.watch("preCreateChatMessage", (message: ChatMessage) => {
      const data = JSON.stringify(message.toObject());
      if (isScratch(message) || !this.#ids.some((id) => data.includes(id))) return true;
      this.cards.push(message);
      return false;
    });
  }

  /** Listens to a hook until the check is over. */
  watch(name: string, handler: (...args: never[]) => unknown): void {
    this.#stops.push(watch(name, handler));
  }

  /** The id and flag that mark a new document as scratch. */
  mark(): Source {
    const id = foundry.utils.randomID();
    this.#ids.push(id);
    return { _id: id, flags: { [SYSTEM_ID]: { scratch: id } } };
  }

  /** Whether a document is one of this check's own, or is inside one. */
  holds(document: object): boolean {
    return this.#ids.some((id) => String(read(document, "uuid") ?? read(document, "parent.uuid")).includes(id));
  }

  /** Skips the check unless these automations are on. */
  needs(...keys: string[]): void {
    const off = keys.find((key) => !setting(key));
    if (off) throw new Skipped(t("SelfCheck.settingOff", { setting: t(`Settings.${off}.name`) }));
  }

  async actor(type = "garou", data: Source = {}): Promise<Actor> {
    const system = foundry.utils.deepClone(CAST[type] ?? {});
    const source = { name: t("SelfCheck.title"), type, system, ...this.mark() };
    return must("Actor.create", await create("Actor", foundry.utils.mergeObject(source, data)));
  }

  async shift(actor: Actor, form: string): Promise<void> {
    expectAt(await this.api.shift(actor, form, { route: "force" }), { refused: null, ok: true });
  }

  /** Waits for whatever an actor has queued, by queueing an action that changes nothing. */
  async rest(actor: Actor): Promise<void> {
    await this.api.heal(actor, { amount: 0 });
  }

  /** This check's one scene. `data` counts on the first call. */
  async scene(data: Source = {}): Promise<Scene> {
    const source = { name: t("SelfCheck.title"), active: false, navigation: false, ...data, ...this.mark() };
    return (this.#scene ??= must("Scene.create", await create("Scene", source)));
  }

  async token(actor: Actor, data: Source = {}): Promise<TokenDocument> {
    const source = { ...(await actor.getTokenDocument()).toObject(), x: 1000, y: 1000, ...data };
    return must("Token", (await createEmbedded(await this.scene(), "Token", [source]))[0]);
  }

  /** A started combat, in the order given, with initiatives of 90, 80 and so on. */
  async combat(actors: Actor[]): Promise<Combat> {
    if (turnsTakeTime()) throw new Skipped(t("SelfCheck.turnsTakeTime"));
    const sceneId = (await this.scene()).id;
    const combat = must("Combat.create", await create("Combat", { scene: sceneId, active: false, ...this.mark() }));
    const combatants = [];
    for (const [at, actor] of actors.entries()) {
      const { id: tokenId } = await this.token(actor);
      combatants.push({ tokenId, sceneId, actorId: actor.id, hidden: true, initiative: 90 - 10 * at });
    }
    await createEmbedded(combat, "Combatant", combatants);
    await combat.startCombat();
    return combat;
  }

  /** Removes every scratch document, those of a run that was cut off included. One failure does not stop the rest. */
  async clear(): Promise<void> {
    const failures: unknown[] = [];
    const each = async <Kind>(list: Kind[], work: (entry: Kind) => Promise<unknown>): Promise<void> => {
      for (const entry of list) await work(entry).catch((error: unknown) => failures.push(error));
    };
    const scenes = [...game.scenes].filter(isScratch);
    const actors = game.actors.filter(isScratch);
    const copies = scenes.flatMap(({ tokens }) =>
      tokens.contents.flatMap(({ actor }) => (actor?.isToken ? actor : [])),
    );
    const ours = [...actors, ...copies.filter(isScratch)];
    this.#ids.push(...[...scenes, ...actors].map(({ id }) => id));
    await each([...game.combats].filter(isScratch), async (combat) => {
      // The end of a combat that has begun is the end of a scene, which would go on after its actors were gone.
      await combat.update({ round: 0 }, { turnEvents: false });
      await combat.delete();
    });
    await each(ours, (actor) => this.rest(actor));
    await each([...[...game.messages].filter(isScratch), ...scenes, ...actors], (document) => document.delete());
    for (const stop of this.#stops) stop();
    if (failures.length) throw new Error(t("SelfCheck.leftOver", { cause: String(failures[0]) }));
  }
}
