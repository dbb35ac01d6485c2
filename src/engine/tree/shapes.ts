// The outlines of the named shapes. They use no trigonometry, which differs between JavaScript engines.
import { createGrid, spread, type Outline } from './grid.js';

export const SHAPES = [
  'tree',
  'fir',
  'star',
  'heart',
  'snowman',
  'egg',
  'flower',
  'pumpkin',
  'balloon',
] as const;
export type ShapeName = (typeof SHAPES)[number];

export function isShapeName(shape: string | undefined): shape is ShapeName {
  return SHAPES.includes(shape as ShapeName);
}

/** A shape made of one polygon and some discs, in units of its height, with x measured from its middle. */
export interface Figure {
  polygon: [x: number, y: number][];
  discs: [x: number, y: number, radius: number][];
}

function mirrored(rightHalf: Figure['polygon']): Figure['polygon'] {
  return [...rightHalf, ...rightHalf.map(([x, y]): [number, number] => [-x, y]).reverse()];
}

/** An ellipse that `taper` makes wider below its middle, and narrower above. */
function oval(reach: number, taper: number): Figure['polygon'] {
  const steps = 48;
  return mirrored(
    Array.from({ length: steps + 1 }, (_, step) => {
      const rest = steps - step;
      const sum = step * step + rest * rest;
      const y = (step * step) / sum;
      return [((2 * reach * step * rest) / sum) * (1 + taper * (2 * y - 1)), y];
    }),
  );
}

export const FIGURES: Record<Exclude<ShapeName, 'tree' | 'fir'>, Figure> = {
  star: {
    polygon: mirrored([
      [0, -0.02],
      [0.18, 0.3],
      [0.57, 0.37],
      [0.29, 0.65],
      [0.36, 1.02],
      [0, 0.85],
    ]),
    discs: [],
  },
  heart: {
    polygon: mirrored([
      [0, 0.2],
      [0.49, 0.53],
      [0, 1.02],
    ]),
    discs: [
      [-0.28, 0.31, 0.305],
      [0.28, 0.31, 0.305],
    ],
  },
  snowman: {
    polygon: [],
    discs: [
      [0, 0.22, 0.235],
      [0, 0.7, 0.34],
    ],
  },
  egg: { polygon: oval(0.38, 0.17), discs: [] },
  flower: {
    polygon: [],
    discs: [
      [0, 0.5, 0.335],
      [0, 0.16, 0.165],
      [0.3, 0.33, 0.165],
      [0.3, 0.67, 0.165],
      [0, 0.84, 0.165],
      [-0.3, 0.67, 0.165],
      [-0.3, 0.33, 0.165],
    ],
  },
  pumpkin: {
    polygon: [],
    discs: [
      [0, 0.5, 0.5],
      [-0.13, 0.51, 0.48],
      [0.13, 0.51, 0.48],
    ],
  },
  balloon: { polygon: oval(0.41, -0.21), discs: [] },
};

function contains({ polygon, discs }: Figure, x: number, y: number): boolean {
  const crossings = polygon.filter(([x1, y1], index) => {
    const [x2, y2] = polygon[(index + 1) % polygon.length];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return (
    crossings.length % 2 === 1 ||
    discs.some(([cx, cy, r]) => (x - cx) * (x - cx) + (y - cy) * (y - cy) <= r * r)
  );
}

/** Tiles on each side of the middle one, for each row above the trunk. */
export function boughs(shape: 'tree' | 'fir', rows: number): number[] {
  const count = rows - 1;
  if (shape === 'tree' || count <= 3) return Array.from({ length: count }, (_, row) => row);
  // Tiers of three rows, counted from the foot, so that only the top one can be short.
  const tiers = Math.ceil(count / 3);
  const missing = 3 * tiers - count;
  return Array.from({ length: count }, (_, row) => {
    const tier = Math.floor((row + missing) / 3);
    if (tier === 0) return row;
    return Math.min(tier, Math.ceil((2 * tier) / (tiers - 1))) + ((row + missing) % 3);
  });
}

function symmetric(rows: number, reach: number, isTile: (offset: number, row: number) => boolean): Outline {
  const width = 2 * reach + 1;
  const filled = Uint8Array.from({ length: width * rows }, (_, place) =>
    Number(isTile(Math.abs((place % width) - reach), Math.floor(place / width))),
  );
  return { width, height: rows, wrap: false, filled };
}

export function shapeOutline(shape: ShapeName, rows: number): Outline {
  if (shape === 'tree' || shape === 'fir') {
    const reaches = [...boughs(shape, rows), 0];
    return symmetric(rows, Math.max(...reaches), (offset, row) => offset <= reaches[row]);
  }
  // A thin tip can come out as a tile that touches no other, so only the body is kept.
  const draft = symmetric(rows, rows, (offset, row) =>
    contains(FIGURES[shape], offset / rows, (row + 0.5) / rows),
  );
  const { order, distance } = spread(createGrid(draft), Math.floor(rows / 2) * draft.width + rows);
  const reach = Math.max(...order.map((tile) => (tile % draft.width) - rows));
  return symmetric(rows, reach, (offset, row) => distance[row * draft.width + rows + offset] >= 0);
}
