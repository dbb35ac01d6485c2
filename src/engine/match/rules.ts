import { commandError, nextSecond, readChoice, type Codec, type Rules } from '../rules.js';
import { SHORTEST_SLEEP_MS, TETRIS_COMMANDS, tetrisRules } from '../tetris/rules.js';
import { damaged } from '../replay/bits.js';
import { create } from './create.js';
import { rowsIncoming } from './garbage.js';
import { nextChangeAt, step } from './step.js';
import type {
  MatchCommand,
  MatchGame,
  MatchSnapshot,
  MatchState,
  Player,
  PlayerSnapshot,
  Side,
} from './types.js';

const COMMANDS = TETRIS_COMMANDS.filter((type) => type !== 'undo');

const codec: Codec<MatchGame> = {
  waitBits: 5,
  header: ({ options }) => options,
  open: create,
  versionFor: () => 3,
  write(bits, command) {
    bits.bit('player' in command ? command.player : 0);
    tetrisRules.codec.write(bits, command);
  },
  read(bits) {
    const player = bits.bit();
    const command = tetrisRules.codec.read(bits);
    if (command.type === 'undo') throw damaged();
    return { ...command, player } as MatchCommand;
  },
};

export function readPlayer(value: unknown): Player {
  if (value !== 0 && value !== 1) throw commandError('player', value, 'use 0 or 1');
  return value;
}

function readCommand(command: unknown): MatchCommand {
  const { type, player } = (command ?? {}) as Record<string, unknown>;
  if (readChoice('type', type, COMMANDS) === 'tick') return { type: 'tick' };
  return { ...tetrisRules.readCommand(command), player: readPlayer(player) } as MatchCommand;
}

function snapshotOfSide(side: Side, isOver: boolean): PlayerSnapshot {
  const { field, piece, hold, next, lines, pieces } = tetrisRules.snapshot(side.game);
  return {
    field,
    piece: isOver ? null : piece,
    hold,
    next,
    lines,
    pieces,
    sent: side.sent,
    incoming: rowsIncoming(side),
  };
}

function snapshot({ options, status, winner, elapsed, assisted, sides }: MatchState): MatchSnapshot {
  const isOver = status !== 'playing';
  return {
    game: 'match',
    options: JSON.parse(JSON.stringify(options)) as typeof options,
    status,
    winner,
    elapsed,
    assisted,
    players: [snapshotOfSide(sides[0], isOver), snapshotOfSide(sides[1], isOver)],
  };
}

export const matchRules: Rules<MatchGame> = {
  name: 'match',
  create,
  step,
  snapshot,
  readCommand,
  givesUp: ({ type }) => type === 'quit',
  dueAt: (state) =>
    Math.min(nextSecond(state), Math.max(state.elapsed + SHORTEST_SLEEP_MS, nextChangeAt(state))),
  // Both sides are stepped for each row that a piece falls by itself, which leaves no event.
  workOf: ({ events }) => 4 + 90 * events.filter(({ type }) => type === 'lock').length,
  codec,
};
