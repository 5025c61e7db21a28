import { html, iconButton } from "../html.mjs";
import { watch } from "../link.mjs";
import { Panel } from "./panel.mjs";

export class TokenHUD extends Panel {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    actions: {
      togglePalette() {
        this.element.classList.toggle("palette-open");
      },
      effect(_event, { dataset }) {
        this.actor.toggleStatusEffect(dataset.statusId);
      },
      combat() {
        this.document.toggleCombatant();
      },
      visibility() {
        this.document.update({ hidden: !this.document.hidden });
      },
      target() {
        this.object.setTarget(!this.object.isTargeted, { releaseOthers: false });
      },
    },
  };

  object = undefined;

  constructor() {
    super();
    const concerns = (document) =>
      document && ([this.document, this.document.baseActor].includes(document) || concerns(document.parent));
    watch(
      ["Token", "Actor", "Item", "ActiveEffect"],
      (documents) => this.object && documents.some(concerns) && this.render(),
    );
  }

  get document() {
    return this.object?.document;
  }
  get actor() {
    return this.document?.actor;
  }

  async bind(token) {
    this.object = token;
    await this.render({ force: true });
  }

  close(options) {
    this.object = undefined;
    return super.close(options);
  }

  _canRender() {
    return Boolean(this.object);
  }
  _insertElement(element) {
    document.getElementById("board").append(element);
  }

  markup() {
    const bar = (name) => {
      const data = this.document.getBarAttribute(name);
      return html`<div class="attribute ${name}">
        ${data && html`<input type="text" name="${name}" aria-label="${name}" value="${data.value}" ${!data.editable && "disabled"} />`}
      </div>`;
    };
    const status = ({ id, name, img }) =>
      html`<button
        type="button"
        class="effect-control icon"
        data-action="effect"
        data-status-id="${id}"
        aria-pressed="${String(this.document.hasStatusEffect(id))}"
        title="${game.i18n.localize(name)}"
      >
        <img src="${img}" alt="${game.i18n.localize(name)}" />
      </button>`;
    return html`<div class="col left">${iconButton("target", "Target", "bullseye", "control-icon")}</div>
      <div class="col middle">${bar("bar2")}${bar("bar1")}</div>
      <div class="col right">
        ${game.user.isGM && iconButton("visibility", "Toggle visibility", "user-secret", "control-icon")}
        ${iconButton("togglePalette", "Assign status effects", "bolt", "control-icon")}
        <div class="palette status-effects" data-palette="effects">
          ${CONFIG.statusEffects.filter(({ hud }) => hud !== false).map(status)}
        </div>
        ${iconButton("combat", "Toggle combat", "shield-halved", "control-icon")}
      </div>`;
  }

  async _onRender() {
    if (!this.object) return;
    const {
      x,
      y,
      width,
      height,
      parent: { grid },
    } = this.document;
    this.element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width * grid.size}px; height: ${height * grid.size}px`;
  }

  /** A signed number changes the value, and a bare one replaces it. */
  _onChangeForm(_config, { target: { name, value } }) {
    if (!["bar1", "bar2"].includes(name) || !this.object) return;
    const { attribute, type } = this.document.getBarAttribute(name);
    this.actor.modifyTokenAttribute(attribute, Number(value.replace(/^=/, "")), /^[+-]/.test(value), type === "bar");
  }
}
