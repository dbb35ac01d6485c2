// The edge of a drawing: its tiles' staircase, relaxed into curves wherever it stands for a slope.
import type { Point } from './slab.js';

type IsFilled = (x: number, y: number) => boolean;

/** A straight part of the staircase. It has the tiles on its right, and `turn` is 1 if it ends by turning that way. */
interface Run {
  x: number;
  y: number;
  dx: number;
  dy: number;
  length: number;
  turn: number;
}

/** How near the edge may come to the centre of a tile, and to that of a gap between two. */
const TILE_ROOM = 0.6;
const GAP_ROOM = 0.38;
const ROUNDS = 160;

/** Follows each edge, clockwise around tiles. Two that touch by a corner count as joined. */
function staircases(width: number, height: number, isFilled: IsFilled): Run[][] {
  const seen = new Set<number>();
  const loops: Run[][] = [];
  for (let place = 0; place < width * height; place++) {
    const [left, top] = [place % width, Math.floor(place / width)];
    if (!isFilled(left, top) || isFilled(left, top - 1) || seen.has(place)) continue;
    const runs: Run[] = [];
    let [x, y, dx, dy, length] = [left, top, 1, 0, 0];
    do {
      if (dx > 0) seen.add(y * width + x);
      [x, y, length] = [x + dx, y + dy, length + 1];
      const isAhead = (side: number): boolean =>
        isFilled(x + (dx - side * dy - 1) / 2, y + (dy + side * dx - 1) / 2);
      const turn = isAhead(-1) ? -1 : isAhead(1) ? 0 : 1;
      if (!turn) continue;
      runs.push({ x: x - dx * length, y: y - dy * length, dx, dy, length, turn });
      [dx, dy, length] = [-turn * dy, turn * dx, 0];
    } while (x !== left || y !== top || dx < 1);
    loops.push(runs);
  }
  return loops;
}

/** A point at every half tile. Those along true sides and at true corners are fixed, just clear of the tiles. */
function pointsOf(runs: Run[]): { x: number; y: number; isFixed: boolean }[] {
  const run = (index: number): Run => runs.at(index % runs.length) as Run;
  const zigzags = (index: number): boolean => run(index).turn !== run(index - 1).turn;
  const isStep = (index: number): boolean => zigzags(index) && run(index).length === 1;
  const isTip = (index: number): boolean =>
    run(index).length === 1 && run(index).turn + run(index - 1).turn > 1;
  // A step beside the tip of a stroke is a ledge, such as under the bar of a T, unless more steps follow.
  const isSlope = (index: number): boolean =>
    isStep(index) &&
    [-1, 1].some(
      (way) =>
        zigzags(index + way) && (isStep(index + way) || isStep(index + 2 * way) || !isTip(index - way)),
    );
  const startsTrue = (index: number): boolean => !isSlope(index - 1) && !isSlope(index);

  return runs.flatMap(({ x, y, dx, dy, length }, index) =>
    Array.from({ length: 2 * length }, (_, half) => {
      const along = half / 2;
      const [first, last] = [startsTrue(index), startsTrue(index + 1)];
      const isFixed = half
        ? (first || last) && (first || along > 1) && (last || along < length - 1)
        : first && !isTip(index) && !isTip(index - 1);
      const before = half ? { dx: 0, dy: 0 } : run(index - 1);
      const out = TILE_ROOM - 0.5;
      return {
        x: x + dx * along + (dy + before.dy) * out,
        y: y + dy * along - (dx + before.dx) * out,
        isFixed,
      };
    }),
  );
}

/** Each loop holds the control points of a curve. Those around holes run anticlockwise. */
export function contourOf(width: number, height: number, isFilled: IsFilled): Point[][] {
  const roomAt = (x: number, y: number): number => {
    if (isFilled(x, y)) return TILE_ROOM;
    const isGap = (isFilled(x - 1, y) && isFilled(x + 1, y)) || (isFilled(x, y - 1) && isFilled(x, y + 1));
    return isGap ? GAP_ROOM : 0;
  };
  return staircases(width, height, isFilled).map((runs) => {
    const points = pointsOf(runs);
    const near = (index: number): (typeof points)[0] => points[(index + points.length) % points.length];
    for (let round = 0; round < ROUNDS; round++)
      points.forEach((point, index) => {
        if (point.isFixed) return;
        // Towards the curve through its four neighbours. That evens out bends, and doesn't shrink a round.
        for (const axis of ['x', 'y'] as const)
          point[axis] =
            (4 * (near(index - 1)[axis] + near(index + 1)[axis]) -
              near(index - 2)[axis] -
              near(index + 2)[axis]) /
            6;
        for (let corner = 0; corner < 4; corner++) {
          const [x, y] = [Math.round(point.x) - (corner & 1), Math.round(point.y) - (corner >> 1)];
          const [dx, dy] = [point.x - x - 0.5, point.y - y - 0.5];
          const push = Math.max(0, roomAt(x, y) / Math.hypot(dx, dy) - 1);
          point.x += dx * push;
          point.y += dy * push;
        }
      });
    return points.map(({ x, y }): Point => [x, y]);
  });
}

export function curveThrough(loop: Point[]): string {
  const between = (index: number): string =>
    [0, 1].map((axis) => (loop[index][axis] + loop[(index + 1) % loop.length][axis]) / 2).join();
  return `M${between(loop.length - 1)}${loop.map((point, index) => `Q${point.join()} ${between(index)}`).join('')}z`;
}
