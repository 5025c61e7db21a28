import {
  type AppOptions,
  CoreActorSheet,
  CoreApp,
  CoreItemSheet,
  mixinFor,
  type RenderOptions,
  type TypedApp,
  type TypedSheet,
} from "../../platform/apps";
import { keepingFocus } from "./focus";
import { loadPartials } from "./templates";

/** What all of the system's windows share: its styles, its partials, and focus that survives a render. */
const styled = mixinFor(
  (Base: typeof TypedApp) =>
    class extends Base {
      static override DEFAULT_OPTIONS: AppOptions = { classes: ["many-shapes"] };

      protected override async _prepareContext(options: RenderOptions): Promise<object> {
        await loadPartials();
        return super._prepareContext(options);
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
  (Base: typeof TypedSheet<unknown>) =>
    class extends Base {
      /** Enter has stored its own field already. Core would go on to store all the others. */
      protected override _onSubmitForm(_config: object, event: Event): Promise<void> {
        event.preventDefault();
        return Promise.resolve();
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
