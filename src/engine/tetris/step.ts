import { hashText } from '../random.js';
import { checkTime, QUARTERS, type Stamped, type Step } from '../rules.js';
import { fits, reach } from './field.js';
import { deal, end, lock, moveTo, refill, spawn } from './lifecycle.js';
import { readOptions } from './options.js';
import { moved, spawned, turned } from './pieces.js';
import { dealQueue } from './queue.js';
import { isLockTimerRunning, isResting, nextChangeIn, timeLimitOf } from './timing.js';
import type {
  Draft,
  Piece,
  TetrisCommand,
  TetrisEvent,
  TetrisGame,
  TetrisOptions,
  TetrisState,
} from './types.js';
import { saveUndoState, undo } from './undo.js';

export function create(given: TetrisOptions = {}): TetrisState {
  const { options, field, piece, lesson } = readOptions(given);
  const game: Draft = {
    status: 'playing',
    elapsed: 0,
    assisted: false,
    options,
    field,
    piece: spawned('T'),
    hold: options.hold ?? null,
    holdUsed: false,
    upcoming: dealQueue(options),
    randomPosition: hashText(options.seed),
    score: 0,
    lines: 0,
    level: options.level,
    pieces: 0,
    combo: -1,
    lastClearWasDifficult: false,
    lastKick: -1,
    fallTime: 0,
    restTime: 0,
    lowestRow: Infinity,
    hasLanded: false,
    resetsUsed: 0,
    splits: [],
    lesson,
    undoStates: [],
  };
  refill(game);
  if (piece) moveTo(game, [], piece);
  else spawn(game, [], deal(game));
  saveUndoState(game);
  return game;
}

/** Jumps from one change to the next, so the outcome can't depend on how time is cut into ticks. */
function passTime(game: Draft, events: TetrisEvent[], at: number): void {
  const limit = timeLimitOf(game);
  const target = 1000 * Math.min(at, limit);
  let now = 1000 * game.elapsed;
  while (now < target && game.status === 'playing') {
    const wait = nextChangeIn(game);
    const passed = Math.min(wait, target - now);
    game[isLockTimerRunning(game) ? 'restTime' : 'fallTime'] += passed;
    now += passed;
    if (passed < wait) break;
    game.fallTime = 0;
    game.elapsed = Math.ceil(now / 1000);
    if (isResting(game)) lock(game, events);
    else moveTo(game, events, moved(game.piece, 0, -1));
  }
  game.elapsed = Math.ceil(now / 1000);
  if (game.status === 'playing' && game.elapsed >= limit)
    end(game, events, game.options.goal ? 'lost' : 'won');
}

function steer(game: Draft, events: TetrisEvent[], piece: Piece, kick?: number): void {
  if (game.hasLanded) {
    game.resetsUsed++;
    game.restTime = 0;
  }
  events.push({ type: kick === undefined ? 'move' : 'turn' });
  moveTo(game, events, piece, kick);
}

function apply(game: Draft, events: TetrisEvent[], command: TetrisCommand): void {
  const { field, piece } = game;
  const isModern = game.options.rules === 'modern';
  switch (command.type) {
    case 'left':
    case 'right': {
      const shifted = moved(piece, command.type === 'left' ? -1 : 1, 0);
      if (fits(field, shifted)) steer(game, events, shifted);
      return;
    }
    case 'rotate': {
      const turn = turned(piece, QUARTERS[command.turn ?? 'cw'], isModern, (tried) => fits(field, tried));
      if (turn) steer(game, events, turn.piece, turn.kick);
      return;
    }
    case 'soft-drop':
      if (isResting(game)) return isModern ? undefined : lock(game, events);
      if (isModern) game.score++;
      game.fallTime = 0;
      events.push({ type: 'move' });
      return moveTo(game, events, moved(piece, 0, -1));
    case 'hard-drop': {
      const rows = reach(field, piece, 0, -1);
      if (isModern) game.score += 2 * rows;
      if (rows) game.lastKick = -1;
      game.piece = moved(piece, 0, -rows);
      return lock(game, events, rows);
    }
    case 'hold': {
      if (!isModern || game.holdUsed || !(game.hold ?? game.upcoming.length)) return;
      const incoming = game.hold ?? deal(game);
      game.hold = piece.type;
      game.holdUsed = true;
      events.push({ type: 'hold' });
      return spawn(game, events, incoming);
    }
    case 'quit':
      return end(game, events, 'lost');
    case 'undo':
    case 'tick':
  }
}

export function step(before: TetrisState, command: Stamped<TetrisGame>): Step<TetrisState, TetrisEvent> {
  checkTime(before, command.at);
  const events: TetrisEvent[] = [];
  if (before.status !== 'playing' && command.type !== 'undo') return { state: before, events };
  const game: Draft = { ...before };
  if (game.status === 'playing') passTime(game, events, command.at);
  if (command.type === 'undo') undo(game, events, command.at);
  if (game.status === 'playing') {
    if (command.assisted) game.assisted = true;
    apply(game, events, command);
  }
  // Every command that does something leaves an event.
  const changed = events.length || game.elapsed !== before.elapsed || game.assisted !== before.assisted;
  return { state: changed ? game : before, events };
}
