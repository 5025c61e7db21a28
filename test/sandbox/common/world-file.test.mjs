import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkWorldFile } from "./world-file.mjs";

const SAVED = readFileSync(new URL("../../worlds/format-1.json", import.meta.url), "utf8");
const edited = (changes) => JSON.stringify({ ...JSON.parse(SAVED), ...changes });

test("a world that was saved on core 13 opens on both cores", () => {
  for (const core of [13, 14]) expect(() => checkWorldFile("w.json", SAVED, core)).not.toThrow();
});

test.each([
  ["empty", "", "it is not JSON"],
  ["cut short", SAVED.slice(0, 500), "it is not JSON"],
  ["an actor", '{"name":"Ray","type":"garou"}', "it is not a world"],
  ["null", "null", "it is not a world"],
  ["misspelt", edited({ Actors: [] }), 'a world has no "Actors"'],
  ["not lists", edited({ Scene: {} }), 'its "Scene" is not a list'],
  ["without ids", edited({ Item: [null] }), 'entry 1 of its "Item" has no _id'],
  ["without its users", edited({ User: [] }), "it lacks the user Gamemaster"],
  ["from core 14", SAVED.replaceAll("13.351", "14.366"), "it was saved on core 14, and this is core 13"],
])("a file that is %s is refused with the cause", (_kind, text, cause) => {
  expect(() => checkWorldFile("w.json", text, 13)).toThrow(`w.json cannot be opened: ${cause}`);
});
