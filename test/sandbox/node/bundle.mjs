import { build } from "vite";

/** A module and all that it imports, as one script. It is not minified, so that a stack trace reads like the source. */
export async function bundle(entry) {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: "silent",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry, formats: ["es"] },
      rolldownOptions: { treeshake: false, output: { codeSplitting: false, keepNames: true } },
    },
  });
  return output[0].code;
}
