import type { Footprint } from "../rules/appearance";

interface Point {
  x: number;
  y: number;
}

/** Whether a token's centre would touch a wall on this way, or end outside the scene. */
function isBlocked(scene: Scene, from: Point, to: Point): boolean {
  if (to.x >= scene.dimensions.width || to.y >= scene.dimensions.height) return true;
  return scene.walls.some(
    ({ c: [x0, y0, x1, y1], ds }) =>
      ds !== CONST.WALL_DOOR_STATES.OPEN &&
      foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 }),
  );
}

/**
 * Where a token must move to as it takes a new size, if anywhere. Usually it keeps its top-left corner, and so stays on
 * the grid. A token sees and walks from its centre, so it keeps that instead where moving it would be blocked, and keeps
 * it again on the way back.
 */
export function positionFor(scene: Scene | null, token: Point & Footprint, size: Footprint): Point | null {
  if (!scene || (size.width === token.width && size.height === token.height)) return null;
  const square = scene.grid.size;
  const centre = { x: token.x + (token.width * square) / 2, y: token.y + (token.height * square) / 2 };
  // How far the centre moves if the corner stays.
  const dx = ((size.width - token.width) * square) / 2;
  const dy = ((size.height - token.height) * square) / 2;
  const centred = { x: Math.round(token.x - dx), y: Math.round(token.y - dy) };
  if (isBlocked(scene, centre, { x: centre.x + dx, y: centre.y + dy })) return centred;

  const isOnGrid = ({ x, y }: Point): boolean => x % square === 0 && y % square === 0;
  const grewCentred = !isOnGrid(token) || (dx < 0 && isBlocked(scene, centre, { x: centre.x - dx, y: centre.y - dy }));
  return grewCentred && isOnGrid(centred) ? centred : null;
}
