import type { Progress, Turn } from '../rules.js';
import type { Mode } from './modes.js';

export type PieceType = 'I' | 'O' | 'T' | 'S' | 'Z' | 'J' | 'L';
export type Rotation = '0' | 'R' | '2' | 'L';
export type RuleSet = 'modern' | 'classic';
export type Goal =
  'perfect-clear' | 'quad' | `t-spin-${'single' | 'double' | 'triple'}` | `lines-${number}` | 'build';
export type Spin = 'none' | 'mini' | 'full';
export type ClearName =
  'quad' | `${'' | 't-spin-'}${'single' | 'double' | 'triple'}` | `t-spin-mini-${'single' | 'double'}`;
/** `[x, y]`, with y counting up from the floor. */
export type Cell = [x: number, y: number];

export interface PieceDescription {
  type: PieceType;
  rotation: Rotation;
  cells: Cell[];
}

export interface TetrisOptions {
  seed?: string;
  rules?: RuleSet;
  mode?: Mode;
  /** The starting level: 1 to 20, or 1 to 10 under classic rules. */
  level?: number;
  /** Rows of ten characters from top to bottom, ending at the floor: `.` is empty, `#` or a piece letter is filled. */
  field?: string | readonly string[];
  /** Piece letters that are dealt first, such as `TIL`, or a pattern such as `*p7`, which the seed decides. With a `goal`, they are all the pieces there are. */
  queue?: string;
  /** Makes the game an exercise, which is won by reaching this. */
  goal?: Goal;
  /** The stack that the goal must leave, written as `field` is. Only which cells are filled counts. Several are split by `;`, and any one will do. */
  target?: string | readonly string[];
  /** The piece that is held at the start. */
  hold?: PieceType;
  /** The first piece, and where it is. */
  piece?: PieceDescription;
  /** Where each piece must go: the field with the pieces drawn in it by their letters, and with its full rows still there. */
  placements?: string | readonly string[];
  /** With `placements`: the clears that they must make, in order, such as `single t-spin-double`. */
  clears?: string;
}

export interface ResolvedTetrisOptions extends TetrisOptions {
  seed: string;
  rules: RuleSet;
  mode: Mode;
  level: number;
  field?: string[];
  /** Between two pictures is a row that is only `;`. */
  target?: string[];
  placements?: string[];
}

export type TetrisCommand =
  | { type: 'rotate'; turn?: Turn }
  | { type: 'left' | 'right' | 'soft-drop' | 'hard-drop' | 'hold' | 'undo' | 'quit' | 'tick' };

export interface ClearEvent {
  type: 'clear';
  /** The y of each row before it was removed. It is empty for a T-spin that cleared nothing. */
  rows: number[];
  spin: Spin;
  /** 0 for the first clear of a run. */
  combo: number;
  backToBack: boolean;
  perfect: boolean;
  points: number;
}

export type TetrisEvent =
  | { type: 'move' | 'turn' | 'hold' | 'undo' | 'won' | 'lost' }
  | { type: 'spawn'; piece: PieceType }
  | {
      type: 'lock';
      piece: PieceType;
      cells: Cell[];
      /** Rows that a hard drop carried it. */ dropped: number;
    }
  | { type: 'level'; level: number }
  | ClearEvent;

export interface TetrisSnapshot extends Progress {
  game: 'tetris';
  options: ResolvedTetrisOptions;
  /** Rows from top to bottom, ending at the floor, with no empty rows on top. */
  field: string[];
  /** Null once the game has ended. */
  piece: PieceDescription | null;
  hold: PieceType | null;
  next: PieceType[];
  score: number;
  lines: number;
  level: number;
  /** How many pieces have locked. */
  pieces: number;
}

/** A piece by the bottom left corner of its rotation box. `rotation` counts clockwise quarter turns. */
export interface Piece {
  readonly type: PieceType;
  readonly rotation: number;
  readonly x: number;
  readonly y: number;
}

/** Rows from the floor up, with no empty rows on top. */
export type Field = readonly string[];

/** What is left to do of the options `placements` and `clears`. Rows that have cleared are gone from the picture. */
export interface Lesson {
  readonly placements: Field;
  readonly clears?: readonly ClearName[];
  /** How the game first left the lesson, after which it can't be won. */
  readonly fault?: 'place' | 'clear';
}

/** A state while one step is working on it. Its nested values are replaced, never changed. */
export interface Draft {
  status: Progress['status'];
  elapsed: number;
  assisted: boolean;
  options: ResolvedTetrisOptions;
  field: Field;
  piece: Piece;
  hold: PieceType | null;
  holdUsed: boolean;
  upcoming: readonly PieceType[];
  randomPosition: number;
  score: number;
  lines: number;
  level: number;
  pieces: number;
  combo: number;
  lastClearWasDifficult: boolean;
  /** Which kick the last movement used, or -1 if it was not a turn. */
  lastKick: number;
  /** Microseconds since the piece last fell, and microseconds that it has rested. */
  fallTime: number;
  restTime: number;
  lowestRow: number;
  hasLanded: boolean;
  resetsUsed: number;
  /** Where the mode has splits, the time at each tenth row. */
  splits: readonly number[];
  lesson?: Lesson;
  /** Only in a match: the rows that rise if this piece clears nothing. There, the clock decides the level. */
  rising?: Field;
  lastLock?: { piece: Piece; spin: Spin };
  /** Where pieces can be taken back, the states in which the last of them were dealt. */
  undoStates: readonly Readonly<Draft>[];
}

export type TetrisState = Readonly<Draft>;

export interface TetrisGame {
  options: TetrisOptions;
  state: TetrisState;
  command: TetrisCommand;
  event: TetrisEvent;
  snapshot: TetrisSnapshot;
}
