// The selected magus grows a tiger's claws. Any part of any shape works the same way, such as an eagle's "wings".
if (actor?.type !== "calatin") return ui.notifications.warn("MANYSHAPES.ReadyMacro.noMagus", { localize: true });

const { refused } = await game.system.api.shift(actor, "tiger", { extent: "part", part: "claws" });
if (refused) ui.notifications.warn("MANYSHAPES.Notice", { format: { text: refused } });
