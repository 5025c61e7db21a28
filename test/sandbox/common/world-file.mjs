import { isPlain } from "./objects.mjs";
import { WORLD } from "./storage.mjs";
import { USERS } from "./users.mjs";

const LISTS = [...Object.keys(WORLD), "Compendium"];

/** Throws, naming the cause, unless this is the text of a world that the sandbox exported and that this core can open. */
export function checkWorldFile(name, text, core) {
  const refuse = (cause) => {
    throw new Error(`${name} cannot be opened: ${cause}`);
  };
  let world;
  try {
    world = JSON.parse(text);
  } catch (error) {
    refuse(`it is not JSON (${error.message}).`);
  }
  if (!isPlain(world) || !Array.isArray(world.User)) refuse("it is not a world that the sandbox exported.");

  for (const [key, list] of Object.entries(world)) {
    if (!LISTS.includes(key)) refuse(`a world has no "${key}".`);
    if (!Array.isArray(list)) refuse(`its "${key}" is not a list.`);
    for (const [at, entry] of list.entries()) {
      if (typeof entry?._id !== "string") refuse(`entry ${at + 1} of its "${key}" has no _id.`);
      if (key === "Compendium" && !Array.isArray(entry.documents))
        refuse(`the compendium ${entry._id} has no documents.`);
      const savedOn = parseInt(entry._stats?.coreVersion);
      if (savedOn > core) refuse(`it was saved on core ${savedOn}, and this is core ${core}.`);
    }
  }
  for (const user of Object.values(USERS))
    if (!world.User.some(({ _id }) => _id === user._id)) refuse(`it lacks the user ${user.name}.`);
}
