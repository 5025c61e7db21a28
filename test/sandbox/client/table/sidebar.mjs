// The sidebar, and its tabs that only list things.
import { DialogV2 } from "../apps/dialog.mjs";
import { field, options, SettingsConfig } from "../apps/windows.mjs";
import { html, icon } from "../html.mjs";
import { Panel, SidebarTab } from "./panel.mjs";

const TABS = [
  ["chat", "Chat", "comments"],
  ["combat", "Combat", "shield-halved"],
  ["actors", "Actors", "user"],
  ["items", "Items", "suitcase"],
  ["compendium", "Compendia", "book-atlas"],
  ["settings", "Settings", "gears"],
];

export class Sidebar extends Panel {
  static DEFAULT_OPTIONS = { id: "sidebar", tag: "aside" };
  tabGroups = { primary: "chat" };
  expanded = true;
  expand() {}

  markup() {
    const tab = ([id, label, name]) =>
      html`<button
        type="button"
        class="icon ${id === "chat" && "active"}"
        data-action="tab"
        data-group="primary"
        data-tab="${id}"
        aria-label="${label}"
        title="${label}"
      >
        ${icon(name)}
      </button>`;
    return html`<nav id="sidebar-tabs" class="tabs" aria-label="Sidebar">${TABS.map(tab)}</nav>
      ${TABS.map(([id]) => html`<section id="${id}"></section>`)}`;
  }
}

function entries(list, type) {
  const entry = ({ uuid, name, ...rest }) =>
    html`<li class="directory-item" draggable="true" data-type="${type}" data-uuid="${uuid}">
      <button type="button" data-action="open">
        ${rest.img && html`<img alt="" loading="lazy" src="${rest.img}" />`}${name}
      </button>
    </li>`;
  return html`<ol class="directory-list">
    ${list.sort((a, b) => a.name.localeCompare(b.name)).map(entry)}
  </ol>`;
}

class Listing extends SidebarTab {
  static DEFAULT_OPTIONS = {
    actions: {
      async open(_event, target) {
        const document = await fromUuid(target.parentElement.dataset.uuid);
        await (document.documentName === "Macro" ? document.execute() : document.sheet?.render({ force: true }));
      },
    },
  };

  async _onRender() {
    this.element.ondragstart = ({ target, dataTransfer }) =>
      dataTransfer.setData("text/plain", JSON.stringify({ ...target.closest("li").dataset }));
  }
}

export class DocumentDirectory extends Listing {
  static DEFAULT_OPTIONS = {
    actions: {
      async create() {
        const { documentClass, typeLabels } = CONFIG[this.options.documentName];
        const types = options(Object.fromEntries(documentClass.TYPES.slice(1).map((type) => [type, typeLabels[type]])));
        const content = html`${field("Name", html`<input type="text" name="name" autofocus />`)}${field(
          "Type",
          html`<select name="type">
            ${types}
          </select>`,
        )}`.text;
        const data = await DialogV2.input({ window: { title: `Create ${documentClass.documentName}` }, content });
        if (data)
          await documentClass.create(
            { ...data, name: data.name.trim() || documentClass.documentName },
            { renderSheet: true },
          );
      },
    },
  };

  markup() {
    const { documentName } = this.options;
    return html`${game.user.isGM && html`<button type="button" data-action="create">Create ${documentName}</button>`}
    ${entries(
      game.collections.get(documentName).filter(({ visible }) => visible),
      documentName,
    )}`;
  }
}

export class CompendiumDirectory extends Listing {
  static DEFAULT_OPTIONS = { id: "compendium" };

  markup() {
    const listing = (pack) =>
      html`<details data-pack="${pack.collection}">
        <summary>${pack.title}</summary>
        ${entries(pack.index.contents, pack.documentName)}
      </details>`;
    return html`${game.packs.filter(({ visible }) => visible).map(listing)}`;
  }
}

export class Settings extends SidebarTab {
  static DEFAULT_OPTIONS = {
    id: "settings",
    actions: {
      configure: () => new SettingsConfig().render({ force: true }),
      tour: (_event, { dataset }) => game.tours.get(dataset.tour).start(),
    },
  };

  markup() {
    const tours = game.tours.filter(({ config }) => config.display && (game.user.isGM || !config.restricted));
    return html`<p>
        ${game.system.title} ${game.system.version}, in a sandbox that imitates core ${game.release.generation}.
      </p>
      <button type="button" data-action="configure">Game Settings</button>
      ${tours.map((tour) => html`<button type="button" data-action="tour" data-tour="${tour.key}" ${!tour.canStart && "disabled"}>Tour: ${tour.title}</button>`)}`;
  }
}
