// The area that the tiles lie on, as a path that can clip the host's picture.
import type { Grid } from '../../../engine/tree/grid.js';
import { disc, FOLIAGE, times } from '../../../scenes/art.js';
import { curveThrough } from '../view/contour.js';
import type { Point } from '../view/slab.js';

/** In tiles, from the top left of the board. */
export type Box = [x: number, y: number, width: number, height: number];

export interface Silhouette {
  bounds: Box;
  /** Whole tiles that hold both it and the board. */
  box: Box;
  /** From the corner of the box, with each tile `TILE` long. */
  path: string;
}

/** A clip is in pixels, so a face is laid out with tiles of this size, and then scaled. */
export const TILE = 40;

/** One part of a path, as points along it. A line has a `reach` to each side, and a filled part has none. */
interface Trace {
  points: Point[];
  reach: number;
}

export function boxAround(points: Point[], reach: number = 0): Box {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) =>
      points.reduce((end, point) => pick(end, point[axis]), points[0][axis]),
    ),
  );
  return [left - reach, top - reach, right - left + 2 * reach, bottom - top + 2 * reach];
}

/** Parts add up only if all run the same way round. */
function clockwise(points: Point[]): Point[] {
  const area = points.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return area < 0 ? points.reverse() : points;
}

function tracesOf(path: SVGPathElement, body: Element, step: number): Trace[] {
  let matrix = new DOMMatrix();
  for (let group = path.parentNode as SVGGElement; group !== body; group = group.parentNode as SVGGElement)
    matrix = DOMMatrix.fromMatrix(group.transform.baseVal.consolidate()?.matrix).multiply(matrix);
  const scale = Math.hypot(matrix.a, matrix.b);
  const reach = (scale * parseFloat(path.style.strokeWidth || '0')) / 2;
  const part = path.cloneNode() as SVGPathElement;
  return (path.getAttribute('d') ?? '').split(/(?=M)/).map((text) => {
    part.setAttribute('d', text);
    const length = part.getTotalLength();
    const count = Math.max(12, Math.ceil((length * scale) / step));
    const points = times(count, (index): Point => {
      const { x, y } = matrix.transformPoint(part.getPointAtLength((length * index) / count));
      return [x, y];
    });
    return { points: clockwise(points), reach };
  });
}

/** It is what has been painted in the foliage or, where nothing has, in shades of it. */
function groundOf(body: Element): SVGPathElement[] {
  const paintOf = ({ style }: SVGPathElement): string => style.stroke || style.fill;
  const shades = [...body.querySelectorAll('path')].filter(
    (path) => paintOf(path).includes(FOLIAGE) && !paintOf(path).includes('--tree-frost'),
  );
  const pure = shades.filter((path) => paintOf(path) === FOLIAGE);
  return pure.length ? pure : shades;
}

/** A drawing gives its own `loops`. Any other body is measured as it has been drawn. */
export function silhouetteOf(body: Element, { width, height: rows }: Grid, loops?: Point[][]): Silhouette {
  const traces =
    loops?.map((points) => ({ points, reach: 0 })) ??
    groundOf(body)
      .flatMap((path) => tracesOf(path, body, Math.min(0.4, Math.max(rows, 6) / 55)))
      // A stand below the last row is no part of it.
      .filter(({ points }) => points.some(([, y]) => y < rows - 0.5));
  const bounds = boxAround(
    traces.flatMap(({ points }) => points),
    Math.max(...traces.map(({ reach }) => reach)),
  );
  const [left, top] = [bounds[0], bounds[1]].map((start) => Math.min(0, Math.floor(start)));
  const [right, bottom] = [width, rows].map((end, axis) =>
    Math.max(end, Math.ceil(bounds[axis] + bounds[axis + 2])),
  );
  const box: Box = [left, top, right - left, bottom - top];
  const parts = traces.map(({ points, reach }) => {
    const placed = points.map(
      (point) => point.map((value, axis) => Math.round((value - box[axis]) * TILE * 16) / 16) as Point,
    );
    // A clip has no lines, so a row of discs stands for one.
    if (reach) return placed.map(([x, y]) => disc(x, y, Math.round(reach * TILE))).join('');
    return loops ? curveThrough(placed) : `M${placed.join('L')}z`;
  });
  return { bounds, box, path: parts.join('') };
}
