import { cardOf } from "../../models/card-model";
import { registerDocument } from "../../platform/model";
import { findEverywhere, onActorChange } from "../../platform/page";
import { draftOf } from "../common/focus";
import { pressButton } from "./buttons";
import { drawCard } from "./draw";

/** Core draws the message, with its header and whisper marks, and a card takes the place of its content. */
class ManyShapesMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    if (!cardOf(this)) return html;
    const root = document.createElement("div");
    root.className = "many-shapes ms-card ms-stack";
    root.dataset.card = this.id ?? "";
    root.addEventListener("click", (event) => {
      pressButton(this, event);
    });
    await drawCard(root, this);
    html.querySelector(".message-content")?.replaceChildren(root);

    // When a message is edited, core is about to put this in the place of a copy that someone may be using.
    const [used] = findEverywhere(`.ms-card[data-card="${root.dataset.card}"]:focus-within`);
    const restore = used && draftOf(used);
    if (restore)
      setTimeout(() => {
        if (!used.isConnected) restore(root);
      });
    return html;
  }
}

export function registerCards(): void {
  registerDocument("ChatMessage", ManyShapesMessage);
  // Each copy is redrawn where it stands: in the log, in a pop-out or among the notifications.
  onActorChange((uuid) => {
    for (const root of findEverywhere(`.ms-card[data-watch*="${uuid}"]`)) {
      const message = game.messages.get(root.dataset.card ?? "");
      if (message) void drawCard(root, message);
    }
  });
}
