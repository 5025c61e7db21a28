import { ApplicationV2 } from "../apps/application.mjs";
import { Drawn } from "../apps/windows.mjs";

/** A fixed part of the table. It takes the place of the element that has its id. */
export class Panel extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = { tag: "section", window: { frame: false, positioned: false } };
}

/** A tab of the sidebar. */
export class SidebarTab extends Panel {
  static DEFAULT_OPTIONS = { classes: ["tab", "sidebar-tab"] };

  async _onFirstRender() {
    Object.assign(this.element.dataset, { group: "primary", tab: this.id });
    this.element.classList.toggle("active", ui.sidebar.tabGroups.primary === this.id);
  }

  activate() {
    ui.sidebar.changeTab(this.id, "primary");
  }
}

export function acceptDrops(element, callback) {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    callback(foundry.applications.ux.TextEditor.getDragEventData(event), event);
  });
}
