// What a scene supplies. It is only art and music: the elements decide where each thing goes.
import type { Phrase } from '../browser/audio/synth.js';
import type { Art } from './art.js';

/** The defaults for one time of day. The host's CSS variables win over them. */
export interface Colours {
  /** These three are #rrggbb. */
  background: string;
  text: string;
  accent: string;
  terrain: string;
  /** What the wires lie on, so it is dark. */
  foliage: string;
  /** The edge of a puzzle that is not a tree. */
  rim: string;
  /** The stars in the sky. */
  speck?: string;
  /**
   * The horizon derives from the background, so that it suits the host's own too. In Oklab, it gains `glow` in
   * lightness, its colour is multiplied by `tint`, and it gains `red` and `yellow`. Halfway up, the sky gains `blush` in red.
   */
  glow?: number;
  tint?: number;
  red?: number;
  yellow?: number;
  blush?: number;
}

/** The rows of a tree, in tiles from the top left of the board. Under the last row is the one tile of its trunk. */
export interface TreeOutline {
  middle: number;
  /** For each row, how many tiles it has on each side of the middle one. */
  reaches: number[];
  /** The first and last row of each tier, from the top. */
  tiers: [first: number, last: number][];
  /** Whether it is a plain triangle, whose tiers show only in the picture. */
  isTriangle: boolean;
}

/** The paths of a lamp, about its centre in a box of 40, for a wire that comes from the right. */
export interface Lamp {
  glass: string;
  flame: string;
  gleam: string;
  socket: string;
}

/** What crosses the screen at a win. Each piece is drawn about its centre in a box of 2. */
export interface Particles {
  motion: 'falling' | 'rising';
  pieces: Art[];
}

/**
 * A strip of a calendar's picture. Its things stand on their origin, and are about 2 wide and high. Each holds a door
 * about 1 wide, 0.7 above its foot. Its fillers stand between them.
 */
export interface Band {
  /** Without it, the things float in the sky. */
  ground?: string;
  things: Art[];
  fillers: Art[];
}

export interface Scene {
  colours: Record<'night' | 'daylight', Colours>;
  lampColours: [string, string, string, string, string];
  lamp: Lamp;
  /** What hangs in the top corners. Each has its origin in its corner, and the box's shorter side is 100 long. */
  sky?: { left: Art; right: Art };
  /** The ground and the distance, in tiles from the foot of the tree. It runs on for 400 to each side and below. */
  land: Art;
  /** The land behind a well, where that is another picture. */
  panorama?: Art;
  /** What stands in front of the tree. The plug takes the ground from 0 to 2.3. */
  props: Art;
  tree(outline: TreeOutline): Art;
  /** What lights last, above the puzzle, about its centre in a box of 2. */
  topper?: Art;
  finish?: Particles | 'snow';
  /** The shapes that a player can choose from, and any pictures of its own for them, in a box of 24. */
  shapes: string[];
  shapePictures?: Partial<Record<string, string>>;
  /** The picture in the well before the first game, from the floor up, written as a board's `field`. */
  blocks: string[];
  /** A calendar's picture, from far to near. Without it, the doors are plain flaps. */
  bands?(): Band[];
  /** Without one, each game plays its own. */
  tune?: Phrase[];
}
