import { PERMISSIONS } from "../common/storage.mjs";

const only = (changes, keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

/** Whether an update names `ownership`, of the document or of an item in it. Only a GM may (foundryvtt#12726, #12938). */
function setsOwnership(data) {
  const items = data.items ?? data["==items"] ?? [];
  const delta = data.delta ?? data["==delta"] ?? {};
  return "ownership" in data || "==ownership" in data || [...items, ...(delta.items ?? [])].some(setsOwnership);
}

/** Whether a user may make one write. `stored` is the document as it stands; `root` is the actor or item it is in. */
export function allowed({ world, user, documentName, action, data, stored, root, pack }) {
  if (user.role >= 3) return true;
  if (pack) return false;
  const can = (permission) => user.role >= PERMISSIONS[permission];
  const owns = (document) => (document?.ownership?.[user._id] ?? document?.ownership?.default) === 3;
  const ownsActor = () => owns(world.Actor.find(({ _id }) => _id === (stored ?? data).actorId));
  if (action === "update" && setsOwnership(data)) return false;

  switch (documentName) {
    case "Actor":
      if (action !== "update") return false;
      return owns(stored) && (!data.prototypeToken?.randomImg || can("FILES_BROWSE"));
    case "Token":
      return action === "update" && (ownsActor() || owns(stored.delta));
    case "Combat": {
      // Each combatant in the update must be one that the user could update by itself (foundryvtt#10501).
      const mayUpdate = (changes) => {
        const combatant = stored.combatants.find(({ _id }) => _id === changes._id);
        return (
          combatant && allowed({ world, user, documentName: "Combatant", action, data: changes, stored: combatant })
        );
      };
      return (
        action === "update" && only(data, ["round", "turn", "combatants"]) && (data.combatants ?? []).every(mayUpdate)
      );
    }
    case "Combatant":
      return (
        ownsActor() && (action === "create" || (action === "update" && only(data, ["initiative", "defeated", "flags"])))
      );
    case "ChatMessage":
      return (stored ?? data).author === user._id;
    case "Macro":
      return action === "create" ? can("MACRO_SCRIPT") : owns(stored);
    case "User":
      return action === "update" && stored._id === user._id && !("role" in data);
    case "Setting":
      return false;
    default:
      return root ? owns(root) : action === "update" && owns(stored);
  }
}
