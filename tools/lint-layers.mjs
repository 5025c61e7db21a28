import { dirname, relative, resolve, sep } from "node:path";

const BELOW_UI = ["actions", "models", "rules", "platform"];

/** What each folder of src may import besides itself. Files directly in src may import anything. */
const LAYERS = {
  rules: { values: [] },
  platform: { values: ["rules"], anyTypes: true },
  diagnostics: { values: ["rules", "platform"], anyTypes: true },
  models: { values: ["rules", "platform"] },
  actions: { values: ["models", "rules", "platform"] },
  documents: { values: BELOW_UI },
  ui: { values: BELOW_UI },
};

/** An ESLint rule that keeps the imports under the folder `src` running one way. */
export function layersRule(src) {
  const stepsTo = (file) => relative(src, file).split(sep);
  return {
    meta: {
      type: "problem",
      messages: {
        direction: "Imports run one way: {{from}} may import only {{allowed}}.",
        unknown: "Give src/{{from}} its place in tools/lint-layers.mjs.",
      },
    },
    create(context) {
      const [from, ...rest] = stepsTo(context.filename);
      if (rest.length === 0) return {};
      if (!(from in LAYERS))
        return { Program: (node) => context.report({ node, messageId: "unknown", data: { from } }) };
      const allowed = [from, ...LAYERS[from].values];

      function check(node) {
        const path = node.source?.value;
        if (typeof path !== "string") return;
        const isType = node.type === "TSImportType" || (node.importKind ?? node.exportKind) === "type";
        const isPackage = !path.startsWith(".");
        if (isType && (LAYERS[from].anyTypes || (isPackage && from !== "rules"))) return;
        if (!isPackage && allowed.includes(stepsTo(resolve(dirname(context.filename), path))[0])) return;
        context.report({ node, messageId: "direction", data: { from, allowed: allowed.join(", ") } });
      }
      return {
        "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType": check,
      };
    },
  };
}
