import { borrowedForm } from "../../actions/preview";
import { creatureOf, shifterOf } from "../../models/actors/actor-model";
import { WearableModel } from "../../models/items/forms";
import { actorFromUuid } from "../../platform/documents";
import { assignMacro, onHotbarDrop } from "../../platform/hotbar";
import { say, t } from "../../platform/language";
import { SYSTEM_ID, tokenArt } from "../../platform/system";
import { phrase, type Text } from "../../rules/text";
import { pictureOf } from "./shift-proposal";

/** What was dragged: a `form`, `trait`, `task`, `weapon` or `power`. */
type Dragged = Partial<Record<string, string>>;

interface Shortcut {
  call: "shift" | "roll" | "attack";
  subject: unknown;
  name: Text | undefined;
  img?: string | null;
}

/** Lets every form, trait, task and weapon in an element be dragged to the hotbar. It can be called at each render. */
export function wireHotbarDrags(element: HTMLElement, actor: Actor): void {
  for (const source of element.querySelectorAll<HTMLElement>("[data-form], [data-trait], [data-task], [data-weapon]")) {
    source.draggable = true;
    source.ondragstart = (event) => {
      // The row around it may be an item that core drags.
      event.stopPropagation();
      const data = Object.assign({ type: SYSTEM_ID, uuid: actor.uuid }, source.dataset);
      event.dataTransfer?.setData("text/plain", JSON.stringify(data));
    };
  }
}

async function shortcutFor(actor: Actor, { form, trait, task, weapon, power }: Dragged): Promise<Shortcut> {
  const creature = creatureOf(actor);
  const { name, img } = actor.items.get(weapon ?? power ?? "") ?? {};
  if (form) {
    const found = shifterOf(actor)?.find(form) ?? (await borrowedForm(actor, form));
    return { call: "shift", subject: form, name: found?.name, img: found && pictureOf(found) };
  }
  if (weapon) {
    const found = creature?.weapons.find(({ id }) => id === weapon)?.name;
    // A form's natural weapon has the form in its id. By name, one macro serves every form that has it.
    return {
      call: "attack",
      subject: found && weapon.includes(":") ? say(found) : weapon,
      name: found,
      img: img ?? tokenArt("claws"),
    };
  }
  if (trait) return { call: "roll", subject: { traits: [trait] }, name: creature?.check([trait]).title };
  return { call: "roll", subject: { task, power }, name: task ? phrase(`Task.${task}`) : name, img };
}

async function makeMacro(actor: Actor, dragged: Dragged, slot: number): Promise<void> {
  const { call, subject, name, img } = await shortcutFor(actor, dragged);
  // JSON is a literal, so no name or identifier can become code.
  const command = `game.system.ui.${call}(${JSON.stringify(actor.uuid)}, ${JSON.stringify(subject)}, event);`;
  if (name)
    await assignMacro(
      { name: t("Play.macro", { actor: actor.name, name }), img: img ?? tokenArt(actor.type), command },
      slot,
    );
}

/** Takes what `wireHotbarDrags` offers, and an actor's forms, weapons and powers as core drags them. */
export function registerHotbar(): void {
  onHotbarDrop((data, slot) => {
    const found: unknown = data.type === "Item" && fromUuidSync(data.uuid, { strict: false });
    const item = found instanceof Item ? found : undefined;
    const system: unknown = item?.system;
    const actor = data.type === SYSTEM_ID ? actorFromUuid(data.uuid) : item?.actor;
    const dragged: Dragged =
      system instanceof WearableModel ? { form: system.identifier } : item ? { [item.type]: item.id ?? "" } : data;
    if (!actor || (item && !(dragged.form ?? dragged.weapon ?? dragged.power))) return true;
    void makeMacro(actor, dragged, slot);
    return false;
  });
}
