// How good a stack is. The features and their weights are the published DT-10 controller's:
// Gabillon, Ghavamzadeh and Scherrer, "Approximate Dynamic Programming Finally Performs Well in the Game of Tetris".
import { WIDTH } from '../pieces.js';
import { countBits, FULL_ROW, type Landing, type Stack } from './stack.js';

const WEIGHTS = {
  landingHeight: -2.18,
  erodedCells: 2.42,
  rowTransitions: -2.17,
  columnTransitions: -3.31,
  holes: 0.95,
  wells: -2.22,
  holeDepth: -0.81,
  rowsWithHoles: -9.65,
  diversity: 1.27,
};
const RIGHT_COLUMN = 1 << (WIDTH - 1);

export interface Survey {
  value: number;
  holes: number;
  /** How far columns rise above those nearer the middle. A piece that is already on the stack can't climb them. */
  barriers: number;
}

// Scratch space, reused because a decision surveys hundreds of stacks.
const heights = new Uint8Array(WIDTH);
const wellDepths = new Uint8Array(WIDTH);

/** With `ignored`, those columns count as filled, so that a well kept on purpose costs nothing. */
export function survey(stack: Stack, ignored: number = 0): Survey {
  let rowTransitions = 0;
  let columnTransitions = 0;
  let holes = 0;
  let rowsWithHoles = 0;
  let wells = 0;
  let covered = ignored;
  let above = ignored;
  let inWell = 0;
  heights.fill(0);
  for (let y = stack.length - 1; y >= 0; y--) {
    const row = stack[y] | ignored;
    const leftNeighbours = (row << 1) | 1;
    // An empty row has two transitions, so counting from there leaves the rows above the stack out.
    rowTransitions += countBits(leftNeighbours ^ (row | (1 << WIDTH))) - 2;
    columnTransitions += countBits(row ^ above);
    holes += countBits(covered & ~row);
    if (covered & ~row) rowsWithHoles++;
    for (let tops = row & ~covered; tops; tops &= tops - 1) heights[31 - Math.clz32(tops & -tops)] = y + 1;
    const continuing = inWell;
    inWell = (inWell | (leftNeighbours & ((row >> 1) | RIGHT_COLUMN))) & ~row;
    for (let rest = inWell; rest; rest &= rest - 1) {
      const x = 31 - Math.clz32(rest & -rest);
      wells += wellDepths[x] = continuing & (1 << x) ? wellDepths[x] + 1 : 1;
    }
    covered |= row;
    above = row;
  }
  columnTransitions += countBits(above ^ FULL_ROW);

  let holeDepth = 0;
  for (let y = 1, onHole = 0; holes && y < stack.length; y++) {
    onHole = stack[y] & (onHole | ~stack[y - 1]) & ~ignored;
    holeDepth += countBits(onHole);
  }

  let smallSteps = 0;
  let barriers = 0;
  for (let x = 1; x < WIDTH && !(ignored & (1 << x)); x++) {
    const rise = heights[x] - heights[x - 1];
    if (rise >= -2 && rise <= 2) smallSteps |= 1 << (rise + 2);
    barriers += Math.max(0, x < WIDTH / 2 ? -rise : rise);
  }

  const value =
    WEIGHTS.rowTransitions * rowTransitions +
    WEIGHTS.columnTransitions * columnTransitions +
    WEIGHTS.holes * holes +
    WEIGHTS.wells * wells +
    WEIGHTS.holeDepth * holeDepth +
    WEIGHTS.rowsWithHoles * rowsWithHoles +
    WEIGHTS.diversity * countBits(smallSteps);
  return { value, holes, barriers };
}

/** What a move is worth in itself, apart from the stack that it leaves, when the aim is only to survive. */
export function survivalMoveValue({ height, eroded }: Landing): number {
  return WEIGHTS.landingHeight * height + WEIGHTS.erodedCells * eroded;
}
