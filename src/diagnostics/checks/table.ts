import { chosenVisibility, createMessage, VISIBILITIES, visibilityOf } from "../../platform/chat";
import { indexedItems } from "../../platform/packs";
import { create, read, setting, systemPacks } from "../../platform/probe";
import { setAsideIn } from "../../platform/salvage";
import { type Checks, Differs, expectAt, expectSame, expectSoon, must, mustHaveSheet } from "../check";

export const TABLE: Checks = {
  async dice() {
    const roll = await new Roll("30d10").evaluate();
    const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
    expectSame("results", faces.filter((face) => Number.isInteger(face) && face >= 1 && face <= 10).length, 30);
    expectSame(
      "total",
      roll.total,
      faces.reduce((total, face) => total + face),
    );
  },

  async visibility(scratch) {
    const { id } = await scratch.actor("extra");
    for (const visibility of VISIBILITIES) await createMessage({ speaker: { actor: id }, content: "-" }, visibility);
    const gms = game.users.filter(({ isGM }) => isGM).map((user) => user.id);
    expectSame(
      "whisper, blind",
      scratch.cards.map(({ whisper, blind }) => [whisper.toSorted(), blind]),
      [
        [[], false],
        [gms.toSorted(), false],
        [gms.toSorted(), true],
        [[game.user.id], false],
      ],
    );
    expectSame("self", visibilityOf(must("ChatMessage", scratch.cards.at(-1))), "self");
    // It throws if core keeps the user's choice under another name.
    chosenVisibility();
  },

  async cards(scratch) {
    await scratch.api.roll(await scratch.actor(), "wits");
    const draft = must("ChatMessage", scratch.cards[0]);
    expectAt(draft, { type: "card", "rolls.0.dice.0.results.length": 2 });
    // Without its dice a whisper is not even announced to others.
    const system = read(draft.toObject(), "system");
    const whispered = { type: "card", system, content: draft.content, whisper: [game.user.id], ...scratch.mark() };
    const message = must("ChatMessage.create", await create("ChatMessage", whispered));
    expectSame("system", message.toObject().system, system);
    expectSame("createdTime", typeof read(message, "_stats.createdTime"), "number", Differs);
    const seen = { nodeType: 0 };
    scratch.watch("renderChatMessageHTML", (subject: ChatMessage, html: HTMLElement) => {
      if (subject === message) seen.nodeType = html.nodeType;
    });
    await message.renderHTML();
    expectAt(seen, { nodeType: Node.ELEMENT_NODE });
  },

  async sheets(scratch) {
    const items = ["weapon", "armor", "gear", "power", "shape"].map((type) => ({ name: type, type }));
    const actors = [await scratch.actor("calatin", { items })];
    for (const type of ["garou", "uratha", "extra"]) actors.push(await scratch.actor(type));
    const seen = { renderActorSheetV2: 0 };
    scratch.watch("renderActorSheetV2", ({ actor }: { actor: Actor }) => {
      if (actor === actors[0]) seen.renderActorSheetV2 = 1;
    });
    for (const document of [...actors, ...actors.flatMap((actor) => actor.items.contents.slice(0, 5))]) {
      const sheet = mustHaveSheet(document);
      try {
        await sheet.render({ force: true });
        must(document.type, sheet.element.querySelector(".window-content *"));
      } finally {
        await sheet.close({ animate: false });
      }
    }
    await expectSoon(seen, { renderActorSheetV2: 1 });
  },

  notices() {
    const notice = ui.notifications.info("MANYSHAPES.Notice", { format: { text: "<b>" }, console: false });
    notice.remove();
    expectAt(notice, { message: "&lt;b&gt;" });
  },

  clock() {
    for (const unit of ["hoursPerDay", "minutesPerHour", "secondsPerMinute"])
      expectSame(unit, Number(read(game.time, `calendar.days.${unit}`)) > 0, true);
    expectSame("worldTime", Number.isFinite(game.time.worldTime), true);
  },

  settings() {
    const values = [setting("tokenArt"), setting("sunrise"), read(setting("moon") ?? {}, "phase")];
    expectSame(
      "typeof",
      values.map((value) => typeof value),
      ["boolean", "number", "string"],
    );
  },

  async compendia() {
    for (const pack of systemPacks()) {
      const documents = await pack.getDocuments();
      expectSame(pack.collection, documents.length, pack.index.size);
      expectSame(pack.collection, documents.flatMap(setAsideIn), []);
    }
    const shapes = await indexedItems<{ identifier: string }>("shape", ["identifier"]);
    must(
      "getIndex",
      shapes.find(({ system }) => system.identifier === "wolf"),
    );
  },
};
