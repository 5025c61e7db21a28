import { moveForm, setBirths, werewolfOf } from "../../actions/ladder";
import { addPart, changeFor, effectFor, NEUTRAL, partOf, setModifier } from "../../actions/modifiers";
import { FormModel } from "../../models/items/forms";
import { modelsOf } from "../../models/items/item-model";
import type { Actions, AppOptions, RenderOptions } from "../../platform/apps";
import { update } from "../../platform/documents";
import { nativeChangesOf } from "../../platform/effects";
import { isPicture } from "../../platform/files";
import { t } from "../../platform/language";
import { tokenArt } from "../../platform/system";
import { isWildcard } from "../../rules/appearance";
import { PART_MODIFIERS, SHAPE_MODIFIERS } from "../../rules/calatin/traits";
import type { Modifier } from "../../rules/changes";
import { FORM_LIMITS } from "../../rules/form";
import type { Ladder } from "../../rules/ladder";
import { LADDERS } from "../../rules/ladders";
import { recordOf } from "../../rules/numbers";
import { signed } from "../../rules/text";
import { tell } from "../common/feedback";
import { storedAt } from "../common/fields";
import { ManyShapesItemSheet } from "./item-sheet";
import { askName } from "./prompts";

const ART = "system.art.src";
const WEAPONS = "system.weapons";

function named(key: string, ids: readonly string[] = []): { id: string; label: string }[] {
  return ids.map((id) => ({ id, label: t(`${key}.${id}`) }));
}

/** The editor of a werewolf's form or a magus's shape. */
export class FormSheet extends ManyShapesItemSheet {
  static override DEFAULT_OPTIONS: AppOptions = {
    position: { width: 580, height: 680 },
    actions: {
      move(_event, { dataset }) {
        const { actor, id } = this.item;
        if (actor && id) this.edit(() => tell(moveForm(actor, id, Number(dataset.value))));
      },
      addWeapon() {
        this.edit(() => this.store(WEAPONS, [...this.listAt(WEAPONS), { name: t("Weapon.claws") }]));
      },
      removeWeapon(_event, { dataset }) {
        this.edit(() => this.store(WEAPONS, this.listAt(WEAPONS).toSpliced(Number(dataset.value), 1)));
      },
      async addPart() {
        const name = await askName("part");
        if (name) this.edit(() => addPart(this.item, name));
      },
      searchAgain() {
        this.edit(() => this.store(ART, storedAt(this.item, ART)));
      },
    } satisfies Actions<FormSheet>,
  };

  /** A shape has no ladder, and only a shape has parts. */
  get #ladder(): Ladder | undefined {
    const [form] = modelsOf([this.item], FormModel);
    return form && LADDERS[form.lineage];
  }

  protected get unusedTabs(): string[] {
    return this.#ladder ? ["parts"] : [];
  }

  /** Besides paths in the item, a control may be named `modifier.<id>.<part>` or `part.name.<part>`. */
  async store(path: string, value: unknown): Promise<void> {
    const { item } = this;
    const [kind, id, ...rest] = path.split(".");
    const part = rest.join(".");
    const modifier = kind === "modifier" && this.#modifiers(part).find((each) => each.id === id);
    const effect = kind === "part" && effectFor(item, part);
    if (modifier) await setModifier(item, part, modifier, typeof value === "number" ? value : null);
    else if (effect) await update(effect, { name: value });
    else if (id === "nativeTo" && item.actor && item.id) {
      await tell(setBirths(item.actor, item.id, [value].flat().map(String)));
      await this.render();
    } else if (path === ART) await this.#storeArt(String(value).trim());
    else if (path === "name") await this.#rename(value);
    else await this.storeField(path, value);
  }

  /** A form that has no icon of its own yet takes its art for one. */
  #storeArt(src: string): Promise<void> {
    const { img, type } = this.item;
    const follows = img === tokenArt(type) && isPicture(src, "image") && !isWildcard(src);
    return this.storeField(ART, src || null, follows ? { img: src } : {});
  }

  /** The actor's sheet lists the form's effect, so that follows unless it has a name of its own. */
  async #rename(name: unknown): Promise<void> {
    const { item } = this;
    const effect = effectFor(item);
    const follows = effect?.name === item.name;
    await this.storeField("name", name);
    if (follows) await update(effect, { name: item.name });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { item } = this;
    const ladder = this.#ladder;
    return {
      ...(await super._prepareContext(options)),
      uses: ladder && recordOf(ladder.fields, () => true),
      owner: werewolfOf(item.actor)?.creature(),
      births: this.ticks("system.nativeTo", named("Birth", ladder?.births)),
      limits: this.ticks("system.cannotUse", named("Item.limit", FORM_LIMITS)),
      wildcard: isWildcard(String(storedAt(item, ART))),
      main: this.#numbers(effectFor(item)),
      parts: item.effects.filter((effect) => !!partOf(effect)).map((effect) => this.#numbers(effect)),
    };
  }

  #modifiers(part: string): readonly Modifier[] {
    return part ? PART_MODIFIERS : (this.#ladder?.modifiers ?? SHAPE_MODIFIERS);
  }

  /** The context of the partial `ms/items/modifiers`. */
  #numbers(effect?: ActiveEffect): object {
    const part = effect ? partOf(effect) : "";
    const modifiers = this.#modifiers(part).map((modifier) => {
      const change = changeFor(effect, modifier);
      const value = change && (modifier.operation === "add" ? signed : String)(Number(change.value));
      return { ...modifier, value, name: `modifier.${modifier.id}.${part}`, initial: NEUTRAL[modifier.operation] };
    });
    const others = effect && nativeChangesOf(effect).length - modifiers.filter(({ value }) => value).length;
    return { effect, part, modifiers, others };
  }
}
