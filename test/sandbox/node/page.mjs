/** Calls `report` with the text of every console error and uncaught exception in any seat. */
export function watchErrors(page, report) {
  page.on("pageerror", (error) => report(error.stack || error.message));
  page.on("console", (message) => {
    if (message.type() !== "error") return;
    report(
      message.text().startsWith("Failed to load") ? `${message.text()}: ${message.location().url}` : message.text(),
    );
  });
}

const WELCOMED = { Setting: [{ _id: "SettingWelcomed1", key: "many-shapes.welcomed", value: "true" }] };

/** Opens an empty world with no seat connected. Its GM has had the welcome card, so the chat log starts empty too. */
export async function openHost(page, url, core) {
  await page.goto(`${url}?empty&core=${core}`);
  await page.evaluate(async (world) => {
    await import("/sandbox/host/controls.mjs");
    await globalThis.host.importWorld(world);
  }, JSON.stringify(WELCOMED));
}
