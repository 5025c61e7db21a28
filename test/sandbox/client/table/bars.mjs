// The strips around the map: scene controls, scenes and the hotbar.
import { Hooks } from "../hooks.mjs";
import { html, iconButton } from "../html.mjs";
import { acceptDrops, Panel } from "./panel.mjs";

export class SceneControls extends Panel {
  static DEFAULT_OPTIONS = {
    id: "scene-controls",
    actions: {
      tool(event, { dataset }) {
        this.controls.tokens.tools[dataset.tool].onChange?.(event, true);
      },
    },
  };

  controls = null;

  markup() {
    this.controls = {
      tokens: {
        name: "tokens",
        tools: { select: { name: "select", order: 1, title: "Select Tokens", icon: "fa-solid fa-expand" } },
      },
    };
    Hooks.callAll("getSceneControlButtons", this.controls);
    const tools = Object.values(this.controls.tokens.tools)
      .filter(({ visible }) => visible !== false)
      .sort((a, b) => a.order - b.order);
    return html`${tools.map(({ name, title, icon }) => html`<button type="button" class="control tool icon" data-action="tool" data-tool="${name}" aria-label="${game.i18n.localize(title)}" title="${game.i18n.localize(title)}"><i class="${icon}" inert></i></button>`)}`;
  }
}

export class SceneNavigation extends Panel {
  static DEFAULT_OPTIONS = {
    id: "scene-navigation",
    actions: { view: (_event, { dataset }) => game.scenes.get(dataset.sceneId).view() },
  };

  markup() {
    return html`${game.scenes.filter(({ navigation }) => navigation).map(({ id, name, isView }) => html`<button type="button" data-action="view" data-scene-id="${id}" aria-pressed="${String(isView)}">${name}</button>`)}`;
  }
}

const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]);

export class Hotbar extends Panel {
  static DEFAULT_OPTIONS = {
    id: "hotbar",
    actions: {
      execute(_event, { dataset }) {
        this.execute(dataset.slot);
      },
      lock() {
        this.locked = !this.locked;
        this.render();
      },
    },
  };

  locked = false;

  execute(slot) {
    macroIn(slot)?.execute();
  }

  async _onFirstRender() {
    acceptDrops(this.element, async (data, { target }) => {
      const slot = target.closest("[data-slot]")?.dataset.slot;
      // The hook comes before the lock (foundryvtt#14713).
      if (!slot || !Hooks.call("hotbarDrop", this, data, slot) || this.locked || data.type !== "Macro") return;
      const macro = await fromUuid(data.uuid);
      await game.user.assignHotbarMacro(
        macro.pack ? await Macro.create(game.macros.fromCompendium(macro)) : macro,
        slot,
      );
    });
  }

  markup() {
    const slot = (number, macro = macroIn(number)) =>
      html`<button
        type="button"
        class="slot icon"
        data-action="execute"
        data-slot="${number}"
        aria-label="${macro?.name ?? `Empty slot ${number}`}"
      >
        ${macro ? html`<img alt="" src="${macro.img}" />` : number % 10}
      </button>`;
    return html`${Array.from({ length: 10 }, (_, i) => slot(i + 1))}
    ${this.locked ? iconButton("lock", "Unlock Hotbar", "lock") : iconButton("lock", "Lock Hotbar", "unlock")}`;
  }
}
