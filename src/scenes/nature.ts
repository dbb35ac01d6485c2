// What several scenes are built from: leaves, clouds, hills, strings, and a tree in leaf.
import { at, disc, FOLIAGE, mix, scatter, SHADE, times, TRUNK } from './art.js';
import type { Art, Group } from './art.js';
import type { TreeOutline } from './scene.js';

export type Point = [x: number, y: number];

/** The path of a pointed leaf that grows from a point. The angle is in radians, clockwise from the right. */
export function leaf(x: number, y: number, length: number, angle: number): string {
  const [along, down] = [length * Math.cos(angle), length * Math.sin(angle)];
  const side = (sign: number): string => `${(sign * along + down) / 2} ${(sign * down - along) / 2}`;
  return `M${x} ${y}q${side(1)} ${along} ${down}q${(-along - down) / 2} ${(along - down) / 2} ${-along} ${-down}z`;
}

/** The path of five round petals. */
export function blossom(x: number, y: number, radius: number, angle: number = 0): string {
  const notches = times(6, (notch) => {
    const towards = angle + (notch * 2 * Math.PI) / 5;
    return `${x + 0.58 * radius * Math.cos(towards)} ${y + 0.58 * radius * Math.sin(towards)}`;
  });
  return `M${notches.join(`A${0.37 * radius} ${0.37 * radius} 0 1 1 `)}z`;
}

export function cloud(paint: string, x: number, y: number, size: number): Group {
  const path = 'M-9 0a3 3 0 0 1 .6-5.9A4.6 4.6 0 0 1 0-8.4a3.8 3.8 0 0 1 6 2.6A3 3 0 1 1 7.5 0z';
  return at(x, y, [[paint, path]], size);
}

/** The path of ground that rolls about a level, in waves of a length and a height. */
export function hills(level: number, length: number, height: number, shift: number): string {
  const waves = `t${length} 0`.repeat(Math.ceil(80 / length));
  return `M-400 ${level}H${shift - 40}q${length / 2} ${-2 * height} ${length} 0${waves}H400V400H-400z`;
}

/** Places strewn over the ground in front of the tree, for flowers or fallen leaves. Nearer ones are larger. */
export function strewn(
  count: number,
  seed: number,
  draw: (x: number, y: number, size: number) => string,
): string {
  return times(count, (index) => {
    const depth = scatter(seed + index) ** 1.4;
    return draw(44 * ((index + scatter(seed - index)) / count) - 22, 0.1 + 5 * depth, 1 + depth);
  }).join('');
}

/** A string that sags between two points. It gives its path, and evenly spaced places on it with its slope in degrees. */
export function swag(
  [left, top]: Point,
  [right, bottom]: Point,
  sag: number,
  count: number,
): [string, [...Point, number][]] {
  const [across, down] = [right - left, bottom - top];
  const places = times(count, (index): [...Point, number] => {
    const share = (index + 0.6) / (count + 0.2);
    const slope = (Math.atan((down + 4 * sag * (1 - 2 * share)) / across) * 180) / Math.PI;
    return [left + across * share, top + down * share + 4 * sag * share * (1 - share), slope];
  });
  return [`M${left} ${top}q${across / 2} ${down / 2 + 2 * sag} ${across} ${down}`, places];
}

/** A small round tree in the distance, standing on a point. */
export function farTree(leaves: string, wood: string, x: number, y: number, size: number): Group {
  const art: Art = [
    [wood, 'M0 0v-1', 0.16],
    [leaves, disc(0, -1.55, 0.62) + disc(-0.5, -1.05, 0.48) + disc(0.5, -1.08, 0.5) + disc(0, -1, 0.45)],
  ];
  return at(x, y, art, size);
}

/** Points along a dome, about a clump apart. A `taper` of 1 is an ellipse, and 2 a triangle. */
function dome(
  middle: number,
  foot: number,
  reach: number,
  height: number,
  taper: number,
  clump: number,
): Point[] {
  const points: Point[] = [[0, -height]];
  for (let step = 1; step <= 300; step++) {
    const angle = (step / 600) * Math.PI;
    const point: Point = [reach * Math.sin(angle) ** taper, -height * Math.cos(angle) ** taper];
    const [lastX, lastY] = points[points.length - 1];
    if (Math.hypot(point[0] - lastX, point[1] - lastY) > clump * (step < 300 ? 1 : 0.3)) points.push(point);
  }
  const left = points.slice(1).map(([x, y]): Point => [-x, y]);
  return [...left.reverse(), ...points].map(([x, y]) => [middle + x, foot + y]);
}

/**
 * A round tree in layers, from the brightest at its edge to the foliage that the wires lie on. `trim` draws the
 * flowers or fruit of a layer, at places along its edge.
 */
export function leafyTree(
  { middle, reaches }: TreeOutline,
  [bright, deep]: [string, string],
  trim: (places: Point[], size: number, layer: number) => Art,
): Art {
  const [rows, reach] = [reaches.length, Math.max(...reaches)];
  const size = Math.max(0.75, (rows / 8) ** 0.6);
  const layers = [0, 1, 2, 3].flatMap((layer): Art => {
    const outwards = (3 - layer) / 3;
    const radius = size * (0.72 + 0.16 * outwards);
    const foot = rows + 0.3 - radius;
    const [across, up] = [reach + 0.9 + 0.62 * outwards - radius, foot + 0.35 + 0.5 * outwards - radius];
    const edge = dome(middle, foot, across, up, 1.34 - 0.56 * outwards, radius * 1.4);
    const hem = times(Math.ceil(across / radius / 1.3), (index) => across - index * radius * 1.3).flatMap(
      (x) => [-x, x].map((side) => disc(middle + side, foot - (x < 1.6 ? 0.25 : 0), radius)),
    );
    const clumps = edge.map(([x, y], index) =>
      disc(x, y, radius * (0.85 + (0.35 + 0.3 * outwards) * scatter(index + 40 * layer))),
    );
    // The end of a row can stand out of the dome.
    const ends = reaches.flatMap((end, row) =>
      [-end, end].map((x) => disc(middle + x, row + 0.4, 0.72 + 0.4 * outwards)),
    );
    const paint = [bright, deep, mix(deep, 42, FOLIAGE), FOLIAGE][layer];
    const places = edge.map(([x, y], index): Point => [
      x + (scatter(index + 7 * layer) - 0.5) * size + (x - middle) * 0.02,
      y - (0.15 + 0.6 * scatter(index + 90 + layer)) * size,
    ]);
    return [
      [paint, `M${edge.join('L')}z${[...hem, ...clumps, ...ends].join('')}`],
      ...(layer < 3 ? trim(places, size, layer) : []),
    ];
  });
  const trunk: Art = [
    [TRUNK, 'M-1.7-.4Q-.6.1-.58.8q0 .6-.5.85h2.16Q.58 1.4.58.8.6.1 1.7-.4z'],
    [SHADE, 'M-1.7-.4Q-.8 0-.62.5Q0 .25.62.5.8 0 1.7-.4z'],
  ];
  return [at(middle, rows, trunk), ...layers];
}

/** Pictures of a round tree, for the choice of shapes. */
export const ROUND_TREES = {
  tree: 'M4 18a3.5 3.5 0 0 1-1.2-6.6 4 4 0 0 1 4.4-5 5.2 5.2 0 0 1 9.6 0 4 4 0 0 1 4.4 5A3.5 3.5 0 0 1 20 18h-6.5v4h-3v-4z',
  fir: 'M8 19a3.4 3.4 0 0 1-2.2-6A3.6 3.6 0 0 1 7.7 6.5a4.4 4.4 0 1 1 8.6 0 3.6 3.6 0 0 1 1.9 6.5A3.4 3.4 0 0 1 16 19h-2.5v4h-3v-4z',
};
