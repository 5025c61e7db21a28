import { tokenArt } from "../src/platform/system";
import { inFolders } from "./lib/documents.mjs";

const COMMANDS = import.meta.glob("./macros/*.macro.js", { eager: true, query: "?raw", import: "default" });

function macro(name, file, art) {
  const command = COMMANDS[`./macros/${file}.macro.js`].trim();
  return { name, type: "script", scope: "global", author: null, img: tokenArt(`macro-${art}`), command };
}

export default () =>
  inFolders("Macro", {
    "For players": [
      macro("Take the war form", "war-form", "shift"),
      macro("Return to native form", "native-form", "return"),
      macro("Grow claws", "claws", "claws"),
      macro("Start or end Frenzy", "frenzy", "frenzy"),
      macro("Undo", "undo", "undo"),
    ],
    "For the GM": [
      macro("Hit the targets", "hit", "hit"),
      macro("Wax the moon", "moon", "moon"),
      macro("End the scene", "end-scene", "scene"),
    ],
  });
