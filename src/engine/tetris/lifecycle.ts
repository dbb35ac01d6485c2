// The life of a piece, from the deal to the lock. Each function works on the draft of one step.
import { Random } from '../random.js';
import { fits, place } from './field.js';
import { garbageLeft } from './garbage.js';
import { isGoalMet } from './goals.js';
import { lessonAfter } from './lesson.js';
import { MODES } from './modes.js';
import { bottomOf, cellsOf, HEIGHT, moved, PIECE_TYPES, spawned, VISIBLE_ROWS } from './pieces.js';
import { isDifficult, levelOf, scoreClear, spinOf, SPLIT_ROWS } from './scoring.js';
import { hasLockDelay, isResting, LOCK_RESETS } from './timing.js';
import type { ClearEvent, Draft, Piece, PieceType, RuleSet, TetrisEvent } from './types.js';
import { saveUndoState } from './undo.js';

export const PREVIEWS: Record<RuleSet, number> = { modern: 5, classic: 1 };

export function end(game: Draft, events: TetrisEvent[], status: 'won' | 'lost'): void {
  game.status = status;
  events.push({ type: status });
}

/** Tops up the upcoming pieces, so that the preview is still full after one more is dealt. */
export function refill(game: Draft): void {
  if (game.options.goal) return;
  const random = new Random(game.randomPosition);
  while (game.upcoming.length <= PREVIEWS[game.options.rules]) {
    const bag = [...PIECE_TYPES];
    const dealt =
      game.options.rules === 'classic' ? [random.pick(bag)] : PIECE_TYPES.map(() => random.take(bag));
    game.upcoming = [...game.upcoming, ...dealt];
  }
  game.randomPosition = random.position;
}

export function deal(game: Draft): PieceType {
  refill(game);
  const type = game.upcoming[0];
  game.upcoming = game.upcoming.slice(1);
  return type;
}

export function spawn(game: Draft, events: TetrisEvent[], type: PieceType): void {
  const piece = spawned(type);
  if (!fits(game.field, piece)) return end(game, events, 'lost');
  const lower = moved(piece, 0, -1);
  game.fallTime = 0;
  game.lowestRow = Infinity;
  events.push({ type: 'spawn', piece: type });
  moveTo(game, events, fits(game.field, lower) ? lower : piece);
}

/** Puts the piece in a free position, and keeps the books of the lock delay. */
export function moveTo(game: Draft, events: TetrisEvent[], piece: Piece, kick: number = -1): void {
  game.piece = piece;
  game.lastKick = kick;
  if (bottomOf(piece) < game.lowestRow) {
    game.lowestRow = bottomOf(piece);
    game.hasLanded = false;
    game.resetsUsed = game.restTime = 0;
  }
  if (!hasLockDelay(game) || !isResting(game)) return;
  game.hasLanded = true;
  game.fallTime = 0;
  if (game.resetsUsed >= LOCK_RESETS) lock(game, events);
}

function isWon(game: Draft, clear?: ClearEvent): boolean {
  const { goal, mode } = game.options;
  if (goal) return isGoalMet(game, goal, clear);
  const { garbageRows, goalRows } = MODES[mode];
  return garbageRows ? !garbageLeft(game.field) : game.lines >= goalRows;
}

/** Only an exercise runs out of pieces, and then the held one is dealt last. */
function spawnNext(game: Draft, events: TetrisEvent[]): void {
  const { upcoming, hold } = game;
  if (upcoming.length) return spawn(game, events, deal(game));
  game.hold = null;
  if (hold) spawn(game, events, hold);
  else end(game, events, 'lost');
}

export function lock(game: Draft, events: TetrisEvent[], dropped: number = 0): void {
  const { piece } = game;
  const spin = spinOf(game);
  const { field, cleared } = place(game.field, piece);
  const isLockOut = bottomOf(piece) >= VISIBLE_ROWS;
  events.push({ type: 'lock', piece: piece.type, cells: cellsOf(piece), dropped });

  const clear =
    cleared.length || spin !== 'none' ? scoreClear(game, cleared, spin, !field.length) : undefined;
  if (clear) {
    events.push(clear);
    game.score += clear.points;
  }
  if (cleared.length) game.lastClearWasDifficult = isDifficult(cleared.length, spin);
  game.combo = cleared.length ? game.combo + 1 : -1;
  game.lines += cleared.length;
  if (MODES[game.options.mode].hasSplits && game.lines >= SPLIT_ROWS * (game.splits.length + 1))
    game.splits = [...game.splits, game.elapsed];
  game.lesson &&= lessonAfter(game.lesson, piece, cleared, spin);
  game.lastLock = { piece, spin };
  game.field = field;
  if (game.rising?.length && !cleared.length) [game.field, game.rising] = [[...game.rising, ...field], []];
  game.pieces++;
  game.holdUsed = false;
  const level = levelOf(game);
  if (level > game.level) events.push({ type: 'level', level });
  game.level = level;

  if (isLockOut || game.field.length > HEIGHT) end(game, events, 'lost');
  else if (isWon(game, clear)) end(game, events, 'won');
  else spawnNext(game, events);
  saveUndoState(game);
}
