// Taking pieces back, where nothing is at stake.
import { timeLimitOf } from './timing.js';
import type { Draft, ResolvedTetrisOptions, TetrisEvent, TetrisState } from './types.js';

const MOST_UNDOS = 100;

export function allowsUndo({ mode, goal }: ResolvedTetrisOptions): boolean {
  return mode === 'zen' || goal !== undefined;
}

/** Notes the state in which a piece's turn begins, or in which the game ended instead. */
export function beginTurn(game: Draft): void {
  if (allowsUndo(game.options)) game.turns = [...game.turns.slice(-MOST_UNDOS), { ...game, turns: [] }];
}

/** Before the first lock there is no piece to take back, but a hold or a descent can spoil an exercise too. */
export function canUndo(state: TetrisState): boolean {
  const { turns, status, holdUsed, lowestRow } = state;
  if (status === 'won' || !turns.length || state.elapsed >= timeLimitOf(state)) return false;
  return turns.length > 1 || holdUsed || lowestRow < turns[0].lowestRow;
}

export function undo(game: Draft, events: TetrisEvent[], at: number): void {
  if (!canUndo(game)) return;
  const turns = game.turns.slice(0, Math.max(1, game.turns.length - 1));
  Object.assign(game, turns.at(-1), { turns, elapsed: at, assisted: true });
  events.push({ type: 'undo' }, { type: 'spawn', piece: game.piece.type });
}
