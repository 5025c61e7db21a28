import {
  type AppOptions,
  CoreActorSheet,
  CoreApp,
  CoreItemSheet,
  mixinFor,
  type RenderOptions,
} from "../../platform/apps";
import { keepingFocus } from "./focus";
import { loadPartials } from "./templates";

/** What all of the system's windows share: its styles, its partials, and focus that survives a render. */
const styled = mixinFor(
  (Base) =>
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

/** Do not set `submitOnChange` on a sheet: call `saveControl` from `_onChangeForm`, which stores only what changed. */
export const BaseActorSheet = styled(CoreActorSheet);
export const BaseItemSheet = styled(CoreItemSheet);
