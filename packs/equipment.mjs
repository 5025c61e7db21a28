import { inFolders } from "./lib/documents.mjs";
import { EQUIPMENT } from "./lib/equipment.mjs";

export default () => inFolders("Item", EQUIPMENT);
