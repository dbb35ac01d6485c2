import type { Outcome, Progress } from '../rules.js';
import type {
  TetrisCommand,
  TetrisEvent,
  TetrisOptions,
  TetrisSnapshot,
  TetrisState,
} from '../tetris/types.js';

export type Player = 0 | 1;
export type Pair<T> = readonly [T, T];

export type PlayerOptions = Pick<TetrisOptions, 'level' | 'field' | 'queue'>;

export interface MatchOptions {
  seed?: string;
  /** What each player starts with. A higher level or a field is a handicap. */
  players?: readonly [PlayerOptions?, PlayerOptions?];
}

export interface ResolvedMatchOptions {
  seed: string;
  players: Pair<{ level: number; field?: string[]; queue?: string }>;
}

type Move =
  | Extract<TetrisCommand, { type: 'rotate' }>
  | { type: Exclude<TetrisCommand['type'], 'rotate' | 'undo' | 'tick'> };

export type MatchCommand = (Move & { player: Player }) | { type: 'tick' };

export type MatchEvent = { player: Player } & (
  | TetrisEvent
  /** `cancelled` of its rows went against the player's own incoming ones, and the rest to the other player. */
  | { type: 'attack'; rows: number; cancelled: number }
  | { type: 'garbage'; rows: number }
);

export interface PlayerSnapshot extends Pick<
  TetrisSnapshot,
  'field' | 'piece' | 'hold' | 'next' | 'lines' | 'pieces'
> {
  /** Rows of attack, before any were cancelled. */
  sent: number;
  /** Rows that are still to rise. */
  incoming: number;
}

export interface MatchSnapshot extends Progress {
  game: 'match';
  options: ResolvedMatchOptions;
  /** Null while it is being played, and after a draw. `status` is as player 0 sees it, so a draw is `lost`. */
  winner: Player | null;
  players: [PlayerSnapshot, PlayerSnapshot];
}

export interface Side {
  readonly game: TetrisState;
  readonly sent: number;
  /** The rows of each attack that is waiting, the oldest first. */
  readonly incoming: readonly number[];
  /** How many attacks have begun to rise, and whether the oldest that is waiting is one of them. */
  readonly risen: number;
  readonly isRising: boolean;
}

export interface MatchState {
  readonly status: Outcome;
  readonly elapsed: number;
  readonly assisted: boolean;
  readonly options: ResolvedMatchOptions;
  readonly winner: Player | null;
  readonly sides: Pair<Side>;
}

export interface MatchGame {
  options: MatchOptions;
  state: MatchState;
  command: MatchCommand;
  event: MatchEvent;
  snapshot: MatchSnapshot;
}
