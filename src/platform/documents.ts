import type { Covered, Displacement } from "../rules/appearance";
import type { Phrase } from "../rules/text";
import type { Aura } from "../rules/world";
import { SYSTEM_ID } from "./system";

/** Update or creation data. The Foundry types reject dotted keys and the system's subtypes, so writes go through here. */
export type Source = Record<string, unknown>;
export type WriteOptions = Record<string, unknown>;
type EmbeddedName = "Item" | "ActiveEffect" | "Token" | "Combatant";

interface Writable {
  update(changes: Source, options?: WriteOptions): Promise<unknown>;
  updateSource(changes: Source): unknown;
  createEmbeddedDocuments(name: string, data: Source[], options?: WriteOptions): Promise<unknown[]>;
  updateEmbeddedDocuments(name: string, changes: Source[], options?: WriteOptions): Promise<unknown[]>;
  getEmbeddedDocument(name: string, id: string): unknown;
  deleteEmbeddedDocuments(name: string, ids: string[], options?: WriteOptions): Promise<unknown[]>;
  flags: Record<string, Source | undefined>;
}

type AnyDocument = foundry.abstract.Document.Any;

function writable(document: AnyDocument): Writable {
  return document as unknown as Writable;
}

/** Resolves to false when nothing was written, because nothing differed or something cancelled it. */
export async function update(document: AnyDocument, changes: Source, options?: WriteOptions): Promise<boolean> {
  return !!(await writable(document).update(changes, options));
}

/** Changes a document that is about to be created. */
export function updateSource(document: AnyDocument, changes: Source): void {
  writable(document).updateSource(changes);
}

export async function createEmbedded<Name extends EmbeddedName>(
  parent: AnyDocument,
  name: Name,
  data: Source[],
  options?: WriteOptions,
): Promise<foundry.abstract.Document.ImplementationFor<Name>[]> {
  const created = data.length ? await writable(parent).createEmbeddedDocuments(name, data, options) : [];
  return created as foundry.abstract.Document.ImplementationFor<Name>[];
}

export async function updateEmbedded(
  parent: AnyDocument,
  name: EmbeddedName,
  changes: Source[],
  options?: WriteOptions,
): Promise<void> {
  if (changes.length) await writable(parent).updateEmbeddedDocuments(name, changes, options);
}

/** Foundry throws on an id that is gone, and someone else may have been quicker, so those are passed over. */
export async function deleteEmbedded(
  parent: AnyDocument,
  name: EmbeddedName,
  documents: AnyDocument[],
  options?: WriteOptions,
): Promise<void> {
  const ids = documents.flatMap(({ id }) => (id && writable(parent).getEmbeddedDocument(name, id) ? id : []));
  if (ids.length) await writable(parent).deleteEmbeddedDocuments(name, ids, options);
}

/** Something that did not fit where it was found. */
export interface SetAside {
  path: string;
  /** As JSON. Blank for a field that was missing. */
  was: string;
  /** The database has this record too, and not only the value that it describes. */
  saved?: boolean;
}

/** The system's flags on any document. Each is named for its document here, and nowhere else. */
export interface Flags {
  /** On an effect of a shape: the part that it is. */
  part?: string;
  /** On a status effect: it mirrors the play state, and was not set by hand. */
  mirrored?: boolean;
  /** On a token: its own appearance, as far as a form covers it. */
  covered?: Covered;
  /** On a token that grew beside a wall. */
  displaced?: Displacement | null;
  /** On a combatant: the modifier that its initiative includes. */
  modifier?: number;
  /** On a scene. */
  aura?: Aura;
  /** On an actor or an owned item: what did not fit its fields. */
  setAside?: SetAside[];
  /** On an actor, a world item or a token's delta: the format that a migration last wrote it in. */
  format?: number;
  /** On an actor: the usual settings that someone has chosen not to give its tokens. */
  declinedTokenSettings?: string[];
}

export function flagsOf(document: AnyDocument): Flags {
  return writable(document).flags[SYSTEM_ID] ?? {};
}

/** The part of an update, or of creation data, that sets these flags. */
export function withFlags(flags: Flags): { flags: Source } {
  return { flags: { [SYSTEM_ID]: flags } };
}

/** What settling a hand edit brought about, for the card that follows the write. */
export interface EditNote {
  action: string;
  from: string | undefined;
  events: Phrase[];
  /** The edit carries the whole play state. */
  whole: boolean;
}

/** What the system tells its own lifecycle callbacks about a write. */
export interface WriteNotes {
  /** The write is the system's own, and has been settled already. */
  settled?: boolean;
  /** By actor id, because the actors of one `updateDocuments` call share their options. */
  edit?: Record<string, EditNote>;
  /** The write replaces whole fields with what this client has loaded. */
  rewrite?: boolean;
  /** The write begins a round, and lacks initiatives that its user may not send. */
  unfinishedOrder?: boolean;
}

/** The options for one of those writes. Foundry changes the object that it is given, so each needs its own. */
export function settled(more?: WriteOptions): WriteOptions {
  return { ...more, manyShapes: { settled: true } };
}

export function notesOf(options: object): WriteNotes {
  return (options as { manyShapes?: WriteNotes }).manyShapes ?? {};
}

export function addNotes(options: object, notes: WriteNotes): void {
  Object.assign(options, { manyShapes: { ...notesOf(options), ...notes } });
}

export function isSource(value: unknown): value is Source {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isActor(value: unknown): value is Actor {
  return value instanceof Actor;
}

/** The actor with this UUID, synthetic ones included, unless it is gone. */
export function actorFromUuid(uuid: string): Actor | null {
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return isActor(found) ? found : null;
}

/** A copy of an item for an actor to own, as Foundry makes one from the sidebar or a compendium. */
export function copyOf(item: Item): Source {
  return game.items.fromCompendium(item);
}

/** Adds one actor's notes to a write. A whole play state is not diffed, so that it wins or loses a race whole. */
export function setNotes(options: object, { edit }: WriteNotes): void {
  if (!edit) return;
  addNotes(options, { edit: { ...notesOf(options).edit, ...edit } });
  if (Object.values(edit).some(({ whole }) => whole)) Object.assign(options, { diff: false });
}

/** The data that Foundry hands to a lifecycle callback, to be read and changed by key. */
export function sourceOf(data: object): Source {
  return data as Source;
}
