import { join } from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { ROOT } from "./tools/lib/project.mjs";
import { layersRule } from "./tools/lint-layers.mjs";

const readonly = (names) => Object.fromEntries(names.map((name) => [name, "readonly"]));
const words = (text) => readonly(text.trim().split(/\s+/));

const NODE = readonly(Object.getOwnPropertyNames(globalThis));
// The browser's classes come from the parser's "dom" library.
const BROWSER = words(`
  window document location history navigator localStorage sessionStorage innerWidth innerHeight CSS Image Option
  getComputedStyle matchMedia requestAnimationFrame cancelAnimationFrame addEventListener reportError`);
const FOUNDRY = words(`
  foundry game ui canvas CONFIG CONST Hooks Handlebars Roll fromUuid fromUuidSync getDocumentClass sandbox
  ActiveEffect Actor ChatMessage Combat Combatant Folder Item JournalEntry Macro Scene TokenDocument User`);
const UNUSED = ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }];

export default defineConfig(
  globalIgnores(["dist", "release", "test-results"]),
  js.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: NODE }, rules: { "no-unused-vars": UNUSED } },
  {
    files: ["{test,packs}/**/*.{js,mjs}", "tools/{screenshots,template}{.mjs,/**/*.mjs}"],
    languageOptions: {
      parser: tseslint.parser,
      parserOptions: { lib: ["esnext", "dom"] },
      globals: { ...BROWSER, ...FOUNDRY },
    },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  {
    // Foundry runs a macro as the body of an async function with these arguments.
    files: ["**/*.macro.js"],
    languageOptions: {
      parser: tseslint.parser,
      parserOptions: { lib: ["esnext", "dom"], ecmaFeatures: { globalReturn: true } },
      globals: { ...BROWSER, ...FOUNDRY, ...words("speaker actor token character scope") },
    },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: ROOT } },
    plugins: { local: { rules: { layers: layersRule(join(ROOT, "src")) } } },
    rules: {
      "local/layers": "error",
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": UNUSED,
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      // The Foundry types trip these two: a model's empty base data, and a message's `rolls: [roll]`.
      "@typescript-eslint/no-generated-empty-object-type": "off",
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    // Foundry gives a model its fields from the schema, so a model declares them by merging with its data's interface.
    files: ["src/models/**/*.ts"],
    rules: {
      "@typescript-eslint/no-unsafe-declaration-merging": "off",
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
    },
  },
  {
    // These files declare Foundry's classes by hand, where a parameter that is used once is the point.
    files: ["src/platform/{apps,model}.ts"],
    rules: { "@typescript-eslint/no-unnecessary-type-parameters": "off" },
  },
  {
    files: ["src/{platform,rules}/**/*.ts"],
    rules: { "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "as" }] },
  },
);
