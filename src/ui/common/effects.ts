import { type Actions, openSheet } from "../../platform/apps";
import { createEmbedded, update } from "../../platform/documents";
import { t } from "../../platform/language";
import { confirm } from "./feedback";

interface EffectHost {
  document: Actor | Item;
  isEditable: boolean;
}

/** An actor's own effects and those that its items lend it now, or all of an item's. */
export function effectsOf(document: Actor | Item): ActiveEffect[] {
  if (document instanceof Item) return document.effects.contents;
  return [...document.allApplicableEffects()].filter((effect) => effect.parent === document || !effect.isSuppressed);
}

function effectAt({ document }: EffectHost, target: HTMLElement): ActiveEffect | undefined {
  return effectsOf(document).find(({ uuid }) => uuid === target.dataset.effect);
}

export const EFFECT_ACTIONS: Actions<EffectHost> = {
  async createEffect() {
    const { document } = this;
    if (!this.isEditable) return;
    const data = { name: t("Effects.new"), img: "icons/svg/aura.svg", origin: document.uuid };
    openSheet((await createEmbedded(document, "ActiveEffect", [data]))[0]);
  },
  openEffect(_event, target) {
    openSheet(effectAt(this, target));
  },
  async toggleEffect(_event, target) {
    const effect = effectAt(this, target);
    if (effect && this.isEditable) await update(effect, { disabled: !effect.disabled });
  },
  async deleteEffect(_event, target) {
    const effect = effectAt(this, target);
    if (effect && this.isEditable && (await confirm("Delete", { name: effect.name }))) await effect.delete();
  },
};
