// An exercise as a graph: positions, and the placements that lead from one to the next.
import { bottomOf, VISIBLE_ROWS } from '../pieces.js';
import { spinAt } from '../scoring.js';
import type { Lesson, Piece, PieceType, Spin, TetrisState } from '../types.js';
import { findPlaces, type Place } from './landings.js';
import { entering, isFilledIn, land, toStack, type Stack } from './stack.js';
import type { Thought } from '../../thought.js';

export interface Position {
  stack: Stack;
  /** The piece in play and those after it. */
  queue: string;
  hold: string;
  lines: number;
  lesson?: Lesson;
  /** For the position that a player is in: where the piece has been taken, and whether it came from hold. */
  begun?: { piece: Piece; kick: number; holdUsed: boolean };
  /** How it came about. */
  last?: { from: Position; holds: boolean; place: Place; cleared: number };
}

/** It returns the position that meets the goal, or undefined if there is none. */
export type Search = Thought<Position | undefined>;

export function positionOf({
  field,
  piece,
  upcoming,
  hold,
  lines,
  lastKick,
  holdUsed,
  lesson,
}: TetrisState): Position {
  const queue = piece.type + upcoming.join('');
  return {
    stack: toStack(field),
    queue,
    hold: hold ?? '',
    lines,
    lesson,
    begun: { piece, kick: lastKick, holdUsed },
  };
}

export function piecesLeft({ queue, hold }: Position): number {
  return queue.length + hold.length;
}

/** Within one exercise, the pieces that are left tell which they are. */
export function keyOf({ stack, queue, hold, lesson }: Position): string {
  const key = String.fromCharCode(...stack, queue.length) + queue[0] + hold;
  return lesson ? `${key}${lesson.placements.join('')}${lesson.clears?.length}` : key;
}

/** The best spin with which the piece that led to a position can lock. */
export function spinOfLast({ last }: Position): Spin {
  return last ? spinAt((x, y) => isFilledIn(last.from.stack, x, y), last.place, last.place.kick) : 'none';
}

function placesOf({ stack, begun }: Position, type: PieceType, holds: boolean, isModern: boolean): Place[] {
  const start = begun && !holds ? begun.piece : entering(stack, type);
  const places = start ? findPlaces(stack, start, isModern) : [];
  // The turn that brought the piece here counts, though the piece may not be able to make it again.
  const isHere = ({ x, y, rotation }: Piece): boolean =>
    x === start?.x && y === start.y && rotation === start.rotation;
  const here = begun && !holds ? places.find(isHere) : undefined;
  if (here && begun) here.kick = Math.max(here.kick, begun.kick);
  return places;
}

/** What can follow, lowest placement first. `isWanted` spares the work on pieces and places that can't help. */
export function successorsOf(
  from: Position,
  isModern: boolean,
  isWanted: { type?: string; place?: (place: Place) => boolean } = {},
): Position[] {
  const { stack, queue, hold, begun } = from;
  const choices = [{ type: queue[0], holds: false, rest: queue.slice(1), held: hold }];
  const swapped = hold || queue[1];
  const isNoChange = hold === queue[0] && !begun;
  if (isModern && swapped && !isNoChange && !begun?.holdUsed && entering(stack, queue[0] as PieceType))
    choices.push({ type: swapped, holds: true, rest: queue.slice(hold ? 1 : 2), held: queue[0] });

  const successors: Position[] = [];
  for (const { type, holds, rest, held } of choices) {
    if (isWanted.type && type !== isWanted.type) continue;
    for (const place of placesOf(from, type as PieceType, holds, isModern)) {
      if (bottomOf(place) >= VISIBLE_ROWS || isWanted.place?.(place) === false) continue;
      const { stack: after, cleared } = land(stack, place);
      successors.push({
        stack: after,
        // The held piece is dealt last.
        queue: rest || held,
        hold: rest && held,
        lines: from.lines + cleared,
        last: { from, holds, place, cleared },
      });
    }
  }
  return successors;
}
