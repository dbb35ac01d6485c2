// What can be said of a board, for its picture and for its words alike.
import { explain } from '../../engine/tree/advice.js';
import { circuitOf } from '../../engine/tree/circuit.js';
import {
  countArms,
  DIRECTIONS,
  hasArm,
  opposite,
  STEP_X,
  STEP_Y,
  type Grid,
} from '../../engine/tree/grid.js';
import type { Step } from '../../engine/tree/hints/steps.js';
import { isShapeName, shapeOutline, SHAPES, type ShapeName } from '../../engine/tree/shapes.js';
import type { TreeState } from '../../engine/tree/types.js';
import type { StepFacts } from '../../shell/state/events.js';

/** Any board with the tiles of one of these is shown as that shape. */
const UNMISTAKABLE: readonly string[] = SHAPES.slice(0, SHAPES.indexOf('egg'));
/** With fewer rows, the other shapes are blobs that anyone might have drawn. */
const FEWEST_TELLING_ROWS = 7;

/** The named shape that a board has. `given` is its `shape` option, which a board from a game ID lacks. */
export function shapeOf(grid: Grid, given?: string): ShapeName | undefined {
  if (isShapeName(given) && !UNMISTAKABLE.includes(given)) return given;
  if (grid.wrap || grid.height < 3 || grid.height > 51) return undefined;
  const mayBeAny = !given && grid.height >= FEWEST_TELLING_ROWS;
  return SHAPES.find((shape) => {
    if (!mayBeAny && !UNMISTAKABLE.includes(shape)) return false;
    const { width, filled } = shapeOutline(shape, grid.height);
    return width === grid.width && Array.from(filled).every((value, place) => !value === !grid.filled[place]);
  });
}

/** The board in rows of `#` and `.`. */
export function outlineOf({
  width,
  height,
  filled,
}: Pick<Grid, 'width' | 'height'> & { filled: ArrayLike<number> }): string[] {
  const characters = Array.from(filled, (tile) => (tile ? '#' : '.')).join('');
  return Array.from({ length: height }, (_, y) => characters.slice(y * width, (y + 1) * width));
}

export function isFir(shape?: ShapeName): shape is 'tree' | 'fir' {
  return shape === 'tree' || shape === 'fir';
}

/** The sides of a tile that have a wall. */
export function wallsOf({ walls, width, height, wrap }: Grid, tile: number): number {
  if (!walls) return 0;
  const [x, y] = [tile % width, Math.floor(tile / width)];
  return DIRECTIONS.reduce((sides, side) => {
    const [nextX, nextY] = [x + STEP_X[side], y + STEP_Y[side]];
    const isOnBoard = wrap || (nextX >= 0 && nextY >= 0 && nextX < width && nextY < height);
    const beyond = walls[((nextY + height) % height) * width + ((nextX + width) % width)];
    return isOnBoard && hasArm(beyond, opposite(side)) ? sides | (1 << side) : sides;
  }, walls[tile]);
}

export function countBulbs(game: TreeState): { lit: number; total: number } {
  const { grid, start } = game;
  const count = (tiles: readonly number[]): number =>
    tiles.reduce((sum, tile) => sum + Number(tile !== grid.source && countArms(start[tile]) === 1), 0);
  return { lit: count(circuitOf(game).power.order), total: count(grid.tiles) };
}

declare module '../../shell/state/events.js' {
  interface StepFacts {
    /** The power reaches more tiles than before. */
    lightsMore?: boolean;
  }
}

export function powerFactsOf(before: TreeState, { state: after }: { state: TreeState }): StepFacts {
  return { lightsMore: circuitOf(after).power.order.length > circuitOf(before).power.order.length };
}

function tilesOf(grid: Grid, step: Step): number[] {
  if ('wires' in step) return step.wires.map(([tile]) => tile);
  const grounds = 'grounds' in step ? step.grounds : [];
  return [
    step.tile,
    ...grounds.flatMap((ground) => ('side' in ground ? grid.neighbours[4 * step.tile + ground.side] : [])),
  ];
}

/** The tiles that the hint rests on. */
export function cluesOf(game: TreeState): Set<number> {
  return new Set(explain(game).flatMap((step) => tilesOf(game.grid, step)));
}
