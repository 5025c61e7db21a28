// For a GM: ends the scene of play for the tokens in view. Frenzy ends, Soak Tokens refill and Garou heal.
const { refused } = await game.system.api.endScene();
if (refused) ui.notifications.warn("MANYSHAPES.Notice", { format: { text: refused } });
