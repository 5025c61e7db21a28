import { PREFIX } from "./language";
import { SYSTEM_ID } from "./system";

const { api, sheets } = foundry.applications;

export type Application = foundry.applications.api.ApplicationV2;

/** A window's `actions`. Each handler is called on the window, with the element that has the `data-action`. */
export type Actions<Host> = Record<string, (this: Host, event: PointerEvent, target: HTMLElement) => unknown>;

/** Foundry merges these down the class chain, so a class gives only its additions. */
export type AppOptions = Record<string, unknown>;

/** Each part's template must render exactly one root element. */
export type Parts = Record<string, { template: string; scrollable?: string[] }>;

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
}

/**
 * What the system uses of an application with the Handlebars mixin. It is declared here because the compiler runs out of
 * depth on the mixin's own types when it is given a document sheet.
 */
declare class TypedApp {
  static DEFAULT_OPTIONS: AppOptions;
  static PARTS: Parts;
  static TABS: Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration>;
  constructor(options?: AppOptions);
  readonly id: Application["id"];
  readonly element: Application["element"];
  readonly rendered: Application["rendered"];
  readonly tabGroups: Application["tabGroups"];
  get title(): string;
  render(options?: RenderOptions): Promise<this>;
  close(): Promise<this>;
  setPosition: Application["setPosition"];
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _prepareTabs(group: string): Record<string, foundry.applications.api.ApplicationV2.Tab>;
  protected _replaceHTML(result: object, content: HTMLElement, options: RenderOptions): void;
  protected _onFirstRender(context: object, options: RenderOptions): Promise<void>;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _onClose(options: object): void;
  protected _onChangeForm(config: object, event: Event): void;
  protected _onSubmitForm(config: object, event: Event): Promise<void>;
}

declare class TypedSheet<Subject> extends TypedApp {
  readonly document: Subject;
  get isEditable(): boolean;
  protected _toggleDisabled(disabled: boolean): void;
}

declare class TypedActorSheet extends TypedSheet<Actor> {
  readonly actor: Actor;
  protected _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
  protected _onDropFolder(event: DragEvent, folder: Folder): Promise<unknown>;
}

declare class TypedItemSheet extends TypedSheet<Item> {
  readonly item: Item;
}

/** Core's `<prose-mirror>`. While it is open, its value is what has been typed. */
export interface TextEditorElement extends HTMLInputElement {
  open: boolean;
  isDirty: () => boolean;
}

export type { TypedActorSheet, TypedApp, TypedItemSheet, TypedSheet };

const mixin = api.HandlebarsApplicationMixin as (base: unknown) => unknown;
export const CoreApp = mixin(api.ApplicationV2) as typeof TypedApp;
export const CoreActorSheet = mixin(sheets.ActorSheetV2) as typeof TypedActorSheet;
export const CoreItemSheet = mixin(sheets.ItemSheetV2) as typeof TypedItemSheet;

/** Lets a mixin that is written for one of these classes extend its subclasses too. The compiler allows that only with `any`. */
export function mixinFor<Root>(extend: (base: Root) => unknown): <Base extends Root>(base: Base) => Base {
  return extend as never;
}

/** Makes a sheet the default for these subtypes. `label` is a language key without the prefix. */
export function registerSheet(
  documentClass: typeof Actor | typeof Item,
  sheet: typeof TypedActorSheet | typeof TypedItemSheet,
  types: string[],
  label: string,
): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, SYSTEM_ID, sheet as never, {
    types,
    makeDefault: true,
    label: `${PREFIX}.${label}`,
  });
}

export function sheetOf(document: Actor | Item | ActiveEffect | null | undefined): TypedApp | null | undefined {
  return document?.sheet as TypedApp | null | undefined;
}

export function openSheet(document: Actor | Item | ActiveEffect | null | undefined): void {
  void sheetOf(document)?.render({ force: true });
}

/** The element that an event happened on. A sheet in a pop-out has its own `HTMLElement`, so `instanceof` cannot tell. */
export function targetOf<Kind extends HTMLElement = HTMLInputElement>(event: Event): Kind {
  return event.target as Kind;
}

/** What a form would send under a name. None of ours takes a file. */
export function valuesIn(form: HTMLFormElement, name: string): string[] {
  return new FormData(form).getAll(name) as string[];
}

/** The control in here that has the keyboard. Check its `type` before using what only an input has. */
export function focusedIn(root: HTMLElement): HTMLInputElement | null {
  const focused = root.ownerDocument.activeElement as HTMLInputElement | null;
  return root.contains(focused) ? focused : null;
}
