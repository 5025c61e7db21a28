import { defineConfig } from "@playwright/test";
import { browserLaunchOptions } from "./tools/browser.mjs";

export default defineConfig({
  testDir: "test",
  testMatch: ["e2e/*.spec.mjs", "system/*.spec.mjs"],
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  reporter: "dot",
  use: { launchOptions: await browserLaunchOptions(), viewport: { width: 1440, height: 900 }, actionTimeout: 10_000 },
  projects: [13, 14].map((core) => ({ name: `core${core}`, use: { core } })),
});
