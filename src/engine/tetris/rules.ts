import { nextSecond, readChoice, TURNS, type Codec, type Rules } from '../rules.js';
import { PREVIEWS } from './lifecycle.js';
import { MODES } from './modes.js';
import { describePiece } from './options.js';
import { isPattern } from './queue.js';
import { create, step } from './step.js';
import { nextChangeIn } from './timing.js';
import type {
  ResolvedTetrisOptions,
  TetrisCommand,
  TetrisGame,
  TetrisSnapshot,
  TetrisState,
} from './types.js';

export const TETRIS_COMMANDS = [
  'left',
  'right',
  'rotate',
  'soft-drop',
  'hard-drop',
  'hold',
  'undo',
  'quit',
  'tick',
] as const;
/** The commonest come first, since early positions take fewer bits. Replays hold these positions. */
const KINDS = [
  'left',
  'right',
  'soft-drop',
  'cw',
  'hard-drop',
  'ccw',
  'hold',
  'half',
  'quit',
  'undo',
] as const;
/** Fast gravity is drawn a frame at a time, not a row at a time. */
export const SHORTEST_SLEEP_MS = 8;

function versionOf({ goal, hold, queue, target, placements }: ResolvedTetrisOptions): number {
  if (isPattern(queue) || placements || (target && (goal !== 'build' || target.includes(';')))) return 3;
  return (goal ?? hold) ? 2 : 1;
}

const codec: Codec<TetrisGame> = {
  waitBits: 6,
  header: ({ options }) => options,
  open: create,
  versionFor: ({ options }) => Math.max(versionOf(options), MODES[options.mode].replayVersion),
  versionWith: ({ type }) => (type === 'undo' ? 2 : 1),
  write(bits, command) {
    const kind = command.type === 'rotate' ? (command.turn ?? 'cw') : command.type;
    bits.number((KINDS as readonly string[]).indexOf(kind), 2);
  },
  read(bits) {
    const kind = bits.choice(KINDS, 2);
    return kind === 'cw' || kind === 'ccw' || kind === 'half'
      ? { type: 'rotate', turn: kind }
      : { type: kind };
  },
};

function readCommand(command: unknown): TetrisCommand {
  const { type: given, turn = 'cw' } = (command ?? {}) as Record<string, unknown>;
  const type = readChoice('type', given, TETRIS_COMMANDS);
  return type === 'rotate' ? { type, turn: readChoice('turn', turn, TURNS) } : { type };
}

function snapshot(state: TetrisState): TetrisSnapshot {
  const { options, status, elapsed, assisted, hold, score, lines, level, pieces } = state;
  return {
    game: 'tetris',
    options:
      options.field || options.piece || options.target || options.placements
        ? (JSON.parse(JSON.stringify(options)) as typeof options)
        : { ...options },
    status,
    elapsed,
    assisted,
    field: [...state.field].reverse(),
    piece: status === 'playing' ? describePiece(state.piece) : null,
    hold,
    next: state.upcoming.slice(0, PREVIEWS[options.rules]),
    score,
    lines,
    level,
    pieces,
  };
}

export const tetrisRules: Rules<TetrisGame> = {
  name: 'tetris',
  create,
  step,
  snapshot,
  readCommand,
  givesUp: ({ type }) => type === 'quit',
  reopens: ({ type }) => type === 'undo',
  dueAt: (state) =>
    Math.min(
      nextSecond(state),
      state.elapsed + Math.max(SHORTEST_SLEEP_MS, Math.ceil(nextChangeIn(state) / 1000)),
    ),
  // The rows that a piece falls by itself leave no event, so its lock stands for them.
  workOf: ({ events }) => 2 + 30 * events.filter(({ type }) => type === 'lock' || type === 'undo').length,
  codec,
};
