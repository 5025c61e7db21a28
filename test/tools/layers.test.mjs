import { join } from "node:path";
import { Linter } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/lib/project.mjs";
import { layersRule } from "../../tools/lint-layers.mjs";

const config = {
  files: ["**/*.ts"],
  languageOptions: { parser: tseslint.parser },
  plugins: { local: { rules: { layers: layersRule(join(ROOT, "src")) } } },
  rules: { "local/layers": "error" },
};
const faults = (file, code) =>
  new Linter({ cwd: ROOT }).verify(code, config, join(ROOT, "src", file)).map(({ ruleId }) => ruleId);

test.each([
  ["main.ts", `import "./ui/hud";`],
  ["ui/sheets/a.ts", `import "../../actions/shift";`],
  ["rules/garou/a.ts", `import "../dice";`],
  ["platform/a.ts", `import type { A } from "../models/a";`],
  ["diagnostics/a.ts", `import type { A } from "../api";`],
])("%s may say %s", (file, code) => {
  expect(faults(file, code)).toEqual([]);
});

test.each([
  ["rules/a.ts", `import type { A } from "../platform/a";`],
  ["rules/a.ts", `type A = import("../models/a").A;`],
  ["models/a.ts", `export * from "../actions/shift";`],
  ["actions/a.ts", `await import("../ui/dialog");`],
  ["ui/a.ts", `import "../documents/actor";`],
  ["platform/a.ts", `import { A } from "../models/a";`],
  ["diagnostics/a.ts", `import { shift } from "../actions/shift";`],
  ["misc/a.ts", ""],
])("%s may not say %s", (file, code) => {
  expect(faults(file, code)).toEqual(["local/layers"]);
});
