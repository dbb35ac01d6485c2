// Where a calendar's doors stand: in rows that fill the box, like lines of text, but of several sizes and a little askew.
import { hashText, Random } from '../../../engine/random.js';

export interface Box {
  width: number;
  height: number;
}

export interface Place {
  row: number;
  /** The middle of the door, as a share of the picture's width and height. */
  x: number;
  y: number;
  /** The width of the thing that holds it, in pixels. */
  size: number;
}

export interface Places {
  /** In reading order. */
  places: Place[];
  rows: number;
  /** A row's height as a share of the picture's, and the least height in pixels at which no two doors touch. */
  rowHeight: number;
  leastHeight: number;
}

/** A door is never under 44 px, so this leaves a gap. */
const LEAST_CELL_PX = 50;
const ROOMY_CELL_PX = 80;
const LARGEST_CELL_PX = 260;
/** How much larger or smaller each thing is than its cell, in turn. */
const VARIATIONS = [0.1, -0.16, 0.22, -0.04, -0.2, 0.16, -0.1];
const LAST_VARIATION = 0.3;
/** Every other row is set in by this much of a cell, as bricks are. */
const STAGGER = 0.4;

/** `skyRows` is the room to leave above the first row. */
export function placesFor(count: number, { width, height }: Box, skyRows: number): Places {
  const cellOf = (rows: number): number =>
    Math.min(width / Math.ceil(count / rows), height / (rows + skyRows));
  const fitting = Array.from({ length: count }, (_, index) => index + 1).filter(
    (rows) => rows === count || width / Math.ceil(count / rows) >= LEAST_CELL_PX,
  );
  const rows = fitting.reduce((best, next) => (cellOf(next) > cellOf(best) ? next : best));
  const cell = Math.min(LARGEST_CELL_PX, Math.max(LEAST_CELL_PX, cellOf(rows)));
  // In a tight box the doors keep to an even grid, or they would touch.
  const freedom = Math.min(1, (cell - LEAST_CELL_PX) / (ROOMY_CELL_PX - LEAST_CELL_PX));
  const rowHeight = 1 / (rows + skyRows);
  const places = Array.from({ length: rows }, (_, row) => {
    const [first, end] = [row, row + 1].map((edge) => Math.ceil((edge * count) / rows));
    const scales = Array.from({ length: end - first }, (_, column) => {
      const index = first + column;
      return 1 + freedom * (index === count - 1 ? LAST_VARIATION : VARIATIONS[index % VARIATIONS.length]);
    });
    const total = scales.reduce((sum, scale) => sum + scale);
    const unit = Math.min(cell, width / (total + STAGGER * freedom));
    const spare = 1 - (unit * total) / width;
    const stagger = rows > 1 ? Math.min(spare, (STAGGER * unit) / width) : 0;
    const gap = (spare - stagger) / scales.length;
    let left = gap / 2 + (row % 2 ? stagger : 0);
    return scales.map((scale, column): Place => {
      const x = left + (scale * unit) / width / 2;
      left += (scale * unit) / width + gap;
      const lift = freedom * 0.1 * Math.sin(2.4 * (first + column));
      return { row, x, y: (skyRows + row + 0.5 + lift) * rowHeight, size: scale * unit };
    });
  }).flat();
  return {
    places,
    rows,
    rowHeight,
    leastHeight: Math.max(LEAST_CELL_PX + 8 * freedom, 0.6 * cell) / rowHeight,
  };
}

/** For each door, the index of its place. Every visitor gets the same order. */
export function orderFor(count: number, isShuffled: boolean, seed: string): number[] {
  const free = Array.from({ length: count }, (_, index) => index);
  const random = new Random(hashText(`doors ${seed}`));
  return isShuffled ? Array.from({ length: count }, () => random.take(free)) : free;
}
