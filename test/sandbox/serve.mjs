import { buildIfStale } from "./node/fresh.mjs";
import { startServer } from "./node/server.mjs";

buildIfStale();
const { url } = await startServer({ port: 30013 });
console.log(`The Many Shapes sandbox is at ${url}\nIt is a stand-in, not Foundry VTT. Press Ctrl+C to stop it.`);
