import { readEffects } from "../../platform/effects";
import { richText, type Schema } from "../../platform/fields";
import { Model } from "../../platform/model";
import type { Effect } from "../../rules/changes";

export interface Described {
  description: string;
}

export function describedSchema(): Schema<Described> {
  return { description: richText() };
}

/** An item's data. With its id, name and effects, it is also what the rules take as a form or a possession. */
export abstract class ItemModel extends Model<Described, Item> {
  declare description: string;
  #effects: Effect[] | undefined;

  get id(): string {
    return this.parent.id ?? "";
  }

  get name(): string {
    return this.parent.name;
  }

  get img(): string {
    return this.parent.img ?? "";
  }

  /** The effects that it would lend its owner. */
  get effects(): Effect[] {
    const { effects, actor } = this.parent;
    return (this.#effects ??= readEffects(
      effects.filter(({ transfer }) => transfer),
      actor,
    ));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.#effects = undefined;
  }
}

export function itemModelOf(item: Item): ItemModel | null {
  const system: unknown = item.system;
  return system instanceof ItemModel ? system : null;
}

/** The data of those items that are of one kind, in the order that their owner has put them in. */
export function modelsOf<Kind>(items: Iterable<Item>, kind: abstract new (...args: never[]) => Kind): Kind[] {
  const sorted = [...items].sort((a, b) => a.sort - b.sort);
  return sorted.map((item): unknown => item.system).filter((system): system is Kind => system instanceof kind);
}
