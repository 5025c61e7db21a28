// What a user sees of a scene (foundryvtt#8470, #11016). Walls and placed lights are left out: a scene is lit everywhere or nowhere.

/** Whether a token lends this user its eyes: one that they control or, if none of those can see, any that they observe. */
export function isVisionSource({ document, controlled }) {
  if (!document.sight.enabled || !document.parent.tokenVision || (document.hidden && !game.user.isGM)) return false;
  if (controlled) return true;
  if (game.user.isGM || !document.testUserPermission(game.user, "OBSERVER")) return false;
  return !canvas.tokens.controlled.some((other) => other.document.sight.enabled);
}

/** Sight needs light, except within its range. */
function reaches({ document: eye }, { document: seen }) {
  const { size, distance } = eye.parent.grid;
  return (Math.hypot(eye.x - seen.x, eye.y - seen.y) / size) * distance <= eye.sight.range;
}

/** Whether the map shows, and a test for each token. */
export function viewOf(scene, tokens) {
  const eyes = tokens.filter(({ vision }) => vision);
  const unrestricted = !scene?.tokenVision || (game.user.isGM && !eyes.length);
  const map = unrestricted || (eyes.length > 0 && scene.environment.globalLight.enabled);
  const shows = (token) =>
    (game.user.isGM || !token.document.hidden) && (map || token.controlled || eyes.some((eye) => reaches(eye, token)));
  return { map, shows };
}
