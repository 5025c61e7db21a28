import { isSource, type Source } from "../platform/documents";
import { plain, Salvage } from "../platform/salvage";
import { isOneOf } from "../rules/numbers";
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
  const items = given.map(plain).filter((item, at) => {
    // A module's subtype has a dot in it, and is the module's to judge.
    const kept = isSource(item) && (new Salvage(item, whole).run("Item", ITEM_MODELS) || /\./.test(String(item.type)));
    if (!kept) salvage.setAside(`items.${at}`, item);
    return kept;
  });
  source.items = items;

  const { system } = source;
  const owned = items.map((item): unknown => isSource(item) && foundry.utils.getProperty(item, "system.identifier"));
  if (isSource(system) && system.form && !owned.includes(system.form) && !isOneOf(model.innateForms, system.form)) {
    salvage.setAside("system.form", system.form);
    delete system.form;
  }
  return source;
}
