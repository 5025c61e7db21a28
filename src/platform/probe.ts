// The casts that only the self-check needs. None of this is in the script that loads at start.
import type { api } from "../api";
import type { Source } from "./documents";
import { SYSTEM_ID } from "./system";

type Creatable = "Actor" | "Scene" | "Combat" | "ChatMessage";
type Made<Name extends Creatable> = foundry.abstract.Document.ImplementationFor<Name>;

interface LooseClass {
  new (data: Source): unknown;
  create(data: Source, options: Source): Promise<unknown>;
}

interface LooseHooks {
  on(name: string, handler: (...args: never[]) => unknown): number;
  off(name: string, id: number): void;
}

export interface Pack {
  collection: string;
  documentName: string;
  index: { size: number };
  getDocuments(): Promise<object[]>;
}

function classOf(name: Creatable | "User"): LooseClass {
  return CONFIG[name].documentClass as unknown as LooseClass;
}

export function systemApi(): typeof api {
  return (game.system as unknown as { api: typeof api }).api;
}

export function read(object: object | null | undefined, path: string): unknown {
  return object ? foundry.utils.getProperty(object, path) : undefined;
}

export function setting(key: string): unknown {
  return (game.settings as unknown as { get(namespace: string, key: string): unknown }).get(SYSTEM_ID, key);
}

/** Creates a document under the id that its data gives. */
export async function create<Name extends Creatable>(name: Name, data: Source): Promise<Made<Name> | undefined> {
  return (await classOf(name).create(data, { keepId: true })) as Made<Name> | undefined;
}

/** Listens to a hook, and returns the function that stops. */
export function watch(name: string, handler: (...args: never[]) => unknown): () => void {
  const hooks = Hooks as unknown as LooseHooks;
  const id = hooks.on(name, handler);
  return () => {
    hooks.off(name, id);
  };
}

/** A user with Foundry's default role and permissions, who is saved nowhere. */
export function defaultPlayer(): User.Implementation {
  const id = foundry.utils.randomID();
  return new (classOf("User"))({ _id: id, name: id, role: CONST.USER_ROLES.PLAYER }) as User.Implementation;
}

/** Foundry's own test of whether a user may make a write. */
export function mayWrite(user: User.Implementation, document: object, action: string, data?: Source): boolean {
  const subject = document as { canUserModify(user: unknown, action: string, data?: Source): boolean };
  return subject.canUserModify(user, action, data);
}

/** The update that a user's client would send for these changes, once the document has added its own. Nothing is sent. */
export async function updateAsSentBy(user: User.Implementation, document: Combat, changes: Source): Promise<Source> {
  // `_preUpdate` is protected.
  const subject = document as unknown as {
    _preUpdate(changes: Source, options: Source, user: unknown): Promise<unknown>;
  };
  const update = { _id: document.id, ...changes };
  await subject._preUpdate(update, { direction: 1 }, user);
  return update;
}

/** An actor as the server has stored it, or undefined if this Foundry will not say. */
export async function actorOnServer({ id }: Actor): Promise<Actor | undefined> {
  // The types ask for options that Foundry fills in by itself.
  const database = Actor.database as unknown as { get(cls: unknown, operation: Source): Promise<Actor[]> };
  const found = await database.get(Actor.implementation, { query: { _id: id } }).catch(() => []);
  return found.find((actor) => actor.id === id);
}

export function systemPacks(): Pack[] {
  const packs = game.packs as unknown as foundry.utils.Collection<Pack>;
  return packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
}

export function activeModules(): string[] {
  const modules = game.modules as unknown as foundry.utils.Collection<{ id: string; version: string; active: boolean }>;
  return modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
}

/** Whether a module has made turns or rounds move the world's clock. */
export function turnsTakeTime(): boolean {
  return Boolean(read(CONFIG, "time.roundTime") || read(CONFIG, "time.turnTime"));
}
