import { expect, test } from "vitest";
import { failedChecks } from "../../tools/test.mjs";

test("every check runs once, and one that fails is named without stopping the others", async () => {
  const ran = [];
  const failed = await failedChecks(["a", "b", "c", "d", "e"], async (name) => {
    ran.push(name);
    return !["a", "e"].includes(name);
  });
  expect(ran).toEqual(["a", "b", "c", "d", "e"]);
  expect(failed).toEqual(["a", "e"]);
});
