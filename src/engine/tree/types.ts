import type { Progress, Turn } from '../rules.js';
import type { Grid } from './grid.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

export interface TreeOptions {
  seed?: string;
  /** 3 to 51. The default is 9. */
  rows?: number;
  /** `tree`, `fir`, `star`, `heart`, `snowman`, `WxH`, or a drawing in `#` and `.`. */
  shape?: string;
  /** Joins the opposite edges of a `WxH` board. */
  wrap?: boolean;
  difficulty?: Difficulty;
  /** A Net game ID. It overrides the other options. */
  puzzle?: string;
}

export type ResolvedTreeOptions = TreeOptions & { seed: string };

export type TreeCommand =
  | { type: 'rotate'; x: number; y: number; turn?: Turn }
  | { type: 'lock'; x: number; y: number; locked?: boolean }
  | { type: 'undo' | 'redo' | 'hint' | 'restart' | 'solve' | 'quit' | 'tick' };

export type HintReason =
  'edge' | 'bulbs' | 'joined' | 'blocked' | 'loop' | 'island' | 'trial' | 'choice' | 'wrong-lock';

export type TreeEvent =
  | { type: 'turn'; x: number; y: number }
  | { type: 'lock'; x: number; y: number; locked: boolean }
  | { type: 'hint'; x: number; y: number; reason: HintReason }
  | { type: 'won' | 'lost' };

export interface TreeSnapshot extends Progress {
  game: 'tree';
  options: ResolvedTreeOptions;
  /** A Net game ID of the tiles as they stand now. */
  puzzle: string;
  /** The reasoning that this puzzle really needs, which on a small board can be less than was asked for. */
  difficulty: Difficulty;
  moves: number;
  hints: number;
  lit: number;
  tiles: number;
}

export interface Hint {
  x: number;
  y: number;
  /** The arms that the tile should have. */
  arms: number;
  reason: HintReason;
}

/** A command with the engine's choices filled in, as a replay holds it. */
export type ResolvedCommand = TreeCommand & { hint?: Hint; solution?: ArrayLike<number> };

export interface Change {
  tile: number;
  quarters: number;
  togglesLock: boolean;
}

/** A stack of moves that states can share. */
export interface History {
  changes: Change[];
  moves: number;
  rest?: History;
}

/** All that solving a board once tells about it. */
export interface Analysis {
  /** None, one, or two of several. */
  solutions: Uint8Array[];
  difficulty: Difficulty;
  /** The tiles that reasoning settles, in the order that it does. */
  settled: number[];
}

export interface TreeState extends Progress {
  readonly options: ResolvedTreeOptions;
  readonly grid: Grid;
  /** The arms of each tile when the game began. */
  readonly start: Uint8Array;
  readonly analysis: Analysis;
  /** Clockwise quarter turns since the start, not reduced, so that a view can turn the way it was asked to. */
  readonly turns: Int16Array;
  readonly locks: Uint8Array;
  /** Arms that meet no other. Only a board with none needs its wiring traced to see whether it is solved. */
  readonly looseArms: number;
  readonly moves: number;
  readonly hints: number;
  readonly hint?: Hint;
  readonly past?: History;
  readonly future?: History;
}

export interface TreeGame {
  options: TreeOptions;
  state: TreeState;
  command: ResolvedCommand;
  event: TreeEvent;
  snapshot: TreeSnapshot;
}
