// Foundry records sheets and rolls by class name. Function names are only weight.
const keepNames = { class: true, function: false };

/** Vite's settings for one self-contained, minified ES module with a source map. */
export function bundleConfig({ entry, fileName, templates }) {
  return {
    publicDir: false,
    define: { __TEMPLATES__: JSON.stringify(templates) },
    build: {
      target: "es2023",
      sourcemap: true,
      lib: { entry, formats: ["es"], fileName: () => fileName },
      rolldownOptions: {
        output: {
          codeSplitting: false,
          keepNames: true,
          comments: false,
          // Spelt out, because Vite leaves the whitespace in an ES library.
          minify: { compress: { target: "es2023", keepNames }, mangle: { keepNames }, codegen: true },
        },
      },
    },
  };
}
