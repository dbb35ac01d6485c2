// Pictures as plain data, and short ways to write them. A scene's file then needs no library.

/** A filled path or, with a width, a line. The paint is any CSS colour. */
export type Shape = [paint: string, path: string, width?: number];

export interface Group {
  transform: string;
  art: Art;
}

/** From back to front. */
export type Art = (Shape | Group)[];

/** The colours that a theme or the host can change. */
export const TERRAIN = 'var(--_terrain)';
export const FOLIAGE = 'var(--_foliage)';
export const TRUNK = 'var(--_trunk)';
export const HORIZON = 'var(--_glow)';
export const SHADE = '#0002';

/** One of the five lamp colours, in turn. */
export function lampColour(index: number): string {
  return `var(--_lamp-${1 + (index % 5)})`;
}

/** `share` is the percentage of the first colour. */
export function mix(colour: string, share: number | string, other: string): string {
  return `color-mix(in srgb, ${colour} ${typeof share === 'number' ? `${share}%` : share}, ${other})`;
}

export function byDay(day: string, night: string): string {
  return mix(day, 'var(--_day)', night);
}

/** The colour of a thing that gives no light of its own. By night it sinks towards the sky. */
export function unlit(colour: string): string {
  return mix(colour, 'var(--_light)', 'var(--_solid)');
}

/** The same for a distant thing, of which `share` percent shows through the haze. */
export function far(colour: string, share: number): string {
  return mix(unlit(colour), share, HORIZON);
}

/** The colour of a part of the topper, which is dull until the puzzle is solved. */
export function dull(colour: string): string {
  return mix(colour, 'calc(28% + 0.72 * var(--_shine))', '#56607a');
}

/** A light that comes on with a win, in a window or on a candle. */
export function shining(light: string, dark: string = '#0000'): string {
  return mix(light, 'var(--_shine)', dark);
}

export function at(x: number, y: number, art: Art, scale: number = 1, degrees: number = 0): Group {
  return { transform: `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`, art };
}

export function mirrored(art: Art): Group {
  return { transform: 'scale(-1 1)', art };
}

/** The path of a circle or, with two radii, an ellipse. */
export function disc(x: number, y: number, radius: number, radiusY: number = radius): string {
  const half = `a${radius} ${radiusY} 0 0 1`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

/** The path of a rectangle with round corners. */
export function box(x: number, y: number, width: number, height: number, radius: number = 0): string {
  const [across, down, corner] = [width - 2 * radius, height - 2 * radius, `a${radius} ${radius} 0 0 1`];
  return `M${x + radius} ${y}h${across}${corner} ${radius} ${radius}v${down}${corner} ${-radius} ${radius}h${-across}${corner} ${-radius} ${-radius}v${-down}${corner} ${radius} ${-radius}z`;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A number from 0 to 1 that looks random, and is always the same for one index. */
export function scatter(index: number): number {
  return Math.abs(Math.sin(index * 12.9898 + 1) * 437.5453) % 1;
}
