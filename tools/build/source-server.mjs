import { createServer } from "vite";

/** A Vite server that listens on no port. It runs modules that import TypeScript and, given `watch`, watches them. */
export function sourceServer(root, watch = null) {
  return createServer({
    root,
    configFile: false,
    logLevel: "silent",
    appType: "custom",
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, hmr: false, watch },
  });
}
