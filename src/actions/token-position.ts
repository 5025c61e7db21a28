import type { Footprint } from "../rules/appearance";

interface Point {
  x: number;
  y: number;
}

function crossesWall(scene: Scene, from: Point, to: Point): boolean {
  return scene.walls.some(({ c: [x0, y0, x1, y1] }) =>
    foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 }),
  );
}

/**
 * Where a token must move to as it takes a new size, if anywhere. Usually it keeps its top-left corner, and so stays on
 * the grid. A token sees and walks from its centre, so it keeps that instead if the centre would reach a wall, or if
 * that puts it back on the grid.
 */
export function positionFor(token: TokenDocument, size: Footprint): Point | null {
  const { x, y, width, height } = token._source;
  const scene = token.parent;
  if (!scene || (size.width === width && size.height === height)) return null;
  const square = scene.grid.size;
  const centreAt = (of: Footprint): Point => ({ x: x + (of.width * square) / 2, y: y + (of.height * square) / 2 });
  const [centre, moved] = [centreAt({ width, height }), centreAt(size)];
  const centred = { x: Math.round(x + centre.x - moved.x), y: Math.round(y + centre.y - moved.y) };
  const isOnGrid = (point: Point): boolean => point.x % square === 0 && point.y % square === 0;
  return crossesWall(scene, centre, moved) || (isOnGrid(centred) && !isOnGrid({ x, y })) ? centred : null;
}
