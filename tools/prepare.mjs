// npm runs this before it packs the project, for a tarball or for a git URL, and both need dist.
// It also runs it after an install inside the checkout, which must stay quick and must not depend on the state of src.
import { realpathSync } from "node:fs";
import { command } from "./lib/command.mjs";
import { ROOT } from "./lib/project.mjs";
import { setup } from "./setup.mjs";

await command(import.meta.url, async () => {
  const { npm_command: verb, npm_config_local_prefix: project = ROOT, npm_config_global: global } = process.env;
  const isOurs = !global && realpathSync(project) === ROOT;
  if (isOurs && verb !== "pack" && verb !== "publish") return;
  setup();
  const { build } = await import("./build.mjs");
  await build();
});
