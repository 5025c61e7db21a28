import { isSource, type Source } from "../platform/documents";
import { plain, Salvage } from "../platform/salvage";
import { LADDER_LINEAGES } from "../rules/ladder";
import { ACTOR_MODELS, ITEM_MODELS } from "./register";

/**
 * Makes an actor's data, and its items', fit their schemas, in place. Left to itself, Foundry drops unknown fields and
 * clamps numbers without a word, and refuses or hides the whole actor over any other fault.
 */
export function salvageActor(source: Source, whole = false): Source {
  const salvage = new Salvage(source, whole);
  const [, model] = Object.entries(ACTOR_MODELS).find(([type]) => type === source.type) ?? [];
  if (!model) return source;
  salvage.run("Actor", ACTOR_MODELS);

  const given: unknown[] = source.items instanceof Map ? [...source.items.values()] : [source.items ?? []].flat();
  const owned: unknown[] = [];
  const belongs = (item: Source): boolean => {
    // A module's subtype has a dot in it, and is the module's to judge.
    if (!new Salvage(item, whole).run("Item", ITEM_MODELS)) return String(item.type).includes(".");
    const { identifier, lineage = LADDER_LINEAGES[0] } = isSource(item.system) ? item.system : {};
    // Twins would be worn together, and their bonuses would stack.
    if ((identifier && owned.includes(identifier)) || (item.type === "form" && lineage !== source.type)) return false;
    owned.push(identifier);
    return true;
  };
  source.items = given.map(plain).filter((item, at) => {
    const kept = isSource(item) && belongs(item);
    if (!kept) salvage.setAside(`items.${at}`, item);
    return kept;
  });

  const { system } = source;
  if (isSource(system) && system.form && ![...owned, ...model.innateForms].includes(system.form)) {
    salvage.setAside("system.form", system.form);
    delete system.form;
  }
  return source;
}
