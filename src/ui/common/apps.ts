import {
  type AppOptions,
  CoreActorSheet,
  CoreApp,
  CoreItemSheet,
  mixinFor,
  type RenderOptions,
  type TextEditorElement,
  type TypedApp,
  type TypedSheet,
} from "../../platform/apps";
import { EFFECT_ACTIONS, effectsOf } from "./effects";
import { storedAt } from "./fields";
import { keepingFocus } from "./focus";
import { loadPartials } from "./templates";

/** What all of the system's windows share: its styles, its partials, and focus that survives a render. */
const styled = mixinFor(
  (Base: typeof TypedApp) =>
    class extends Base {
      static override DEFAULT_OPTIONS: AppOptions = { classes: ["many-shapes"] };

      protected override async _prepareContext(options: RenderOptions): Promise<object> {
        await loadPartials();
        return { ...(await super._prepareContext(options)), isGM: game.user.isGM };
      }

      protected override _replaceHTML(result: object, content: HTMLElement, options: RenderOptions): void {
        keepingFocus(content, () => {
          super._replaceHTML(result, content, options);
        });
      }
    },
);

export const BaseApp = styled(CoreApp);

/** A sheet stores each control as it changes, from its own `_onChangeForm`, and never submits the whole form. */
const sheetLike = mixinFor(
  (Base: typeof TypedSheet<Actor | Item>) =>
    class extends Base {
      static override DEFAULT_OPTIONS: AppOptions = {
        window: { resizable: true },
        actions: EFFECT_ACTIONS,
        // Enter has stored its own field already. Core's handler would go on to store all the others.
        form: { handler: () => undefined },
      };

      protected override async _prepareContext(options: RenderOptions): Promise<object> {
        const { document } = this;
        // An actor has notes, and an item has a description.
        const text = storedAt(document, document instanceof Actor ? "system.notes" : "system.description");
        const { implementation } = foundry.applications.ux.TextEditor;
        return {
          ...(await super._prepareContext(options)),
          stored: storedAt(document, "system"),
          effects: effectsOf(document),
          prose: await implementation.enrichHTML([text].join(), { secrets: document.isOwner, relativeTo: document }),
        };
      }

      /** A redraw closes the text editor, and core does not store what was being written in it. */
      protected override _replaceHTML(result: object, content: HTMLElement, options: RenderOptions): void {
        const editor = content.querySelector<TextEditorElement>("prose-mirror");
        if (editor?.open && editor.isDirty() && options.parts?.includes("body"))
          editor.dispatchEvent(new Event("change", { bubbles: true }));
        super._replaceHTML(result, content, options);
      }

      /** Core disables every button for a reader, who may still look around. */
      protected override _toggleDisabled(disabled: boolean): void {
        super._toggleDisabled(disabled);
        for (const button of this.element.querySelectorAll("[data-action=tab], [data-action^=open]"))
          button.removeAttribute("disabled");
      }
    },
);

export const BaseActorSheet = sheetLike(styled(CoreActorSheet));
export const BaseItemSheet = sheetLike(styled(CoreItemSheet));
