import { defineConfig } from "vitest/config";

export default defineConfig({
  // Some tests run a whole build or npm itself, on machines of any speed.
  test: { isolate: false, include: ["test/**/*.test.mjs"], testTimeout: 60_000, hookTimeout: 120_000 },
});
