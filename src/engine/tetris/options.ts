import { optionError } from '../errors.js';
import { readInteger, readKeyword, readSeed, readText } from '../typed-text.js';
import { fits } from './field.js';
import { garbageFor } from './garbage.js';
import { isSpinGoal, readGoal } from './goals.js';
import { readClears, readPlacements } from './lesson.js';
import { EXERCISE_MODE, MODE_NAMES, MODES } from './modes.js';
import { readField, readTargets } from './picture.js';
import { cellsOf, PIECE_TYPES, ROTATIONS, SHAPES, sortCells } from './pieces.js';
import { readQueue } from './queue.js';
import type {
  Cell,
  Field,
  Lesson,
  Piece,
  PieceDescription,
  PieceType,
  ResolvedTetrisOptions,
  RuleSet,
  TetrisOptions,
} from './types.js';

export const TOP_LEVEL: Record<RuleSet, number> = { modern: 20, classic: 10 };
export const RULE_SETS: readonly RuleSet[] = ['modern', 'classic'];

function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

function readPiece(given: PieceDescription, field: Field): Piece {
  const rotation = ROTATIONS.indexOf(given.rotation);
  const { type, cells } = given;
  if (
    PIECE_TYPES.includes(type) &&
    rotation >= 0 &&
    Array.isArray(cells) &&
    cells.length === 4 &&
    cells.every(isCell)
  ) {
    const sorted = sortCells(cells);
    const [dx, dy] = SHAPES[type][rotation][0];
    const piece = { type, rotation, x: sorted[0][0] - dx, y: sorted[0][1] - dy };
    if (cellsOf(piece).join() === sorted.join() && fits(field, piece)) return piece;
  }
  throw optionError(
    'piece',
    given,
    'use a type, a rotation of 0, R, 2 or L, and its four cells on free places',
  );
}

export function describePiece(piece: Piece): PieceDescription {
  return { type: piece.type, rotation: ROTATIONS[piece.rotation], cells: cellsOf(piece) };
}

function readHold(value: unknown): PieceType | undefined {
  const letter = readText('hold', value).toUpperCase();
  const type = PIECE_TYPES.find((name) => name === letter);
  if (letter && !type) throw optionError('hold', value, 'use one of the letters I, O, T, S, Z, J and L');
  return type;
}

/** Names an option that is right by itself, and can't go with the rest. */
function checkTogether({
  rules,
  mode,
  field,
  queue,
  piece,
  goal,
  target,
  hold,
  placements,
  clears,
}: ResolvedTetrisOptions): void {
  if (goal && !queue && !piece) throw optionError('goal', goal, 'it needs a queue, such as queue="TIL"');
  if (goal === 'build' && !target && !placements)
    throw optionError('goal', goal, 'it needs a target, the stack to make');
  if (target && !goal)
    throw optionError('target', target.join('/'), 'it needs goal="build", or another goal');
  if (target && goal === 'perfect-clear')
    throw optionError('target', target.join('/'), 'a perfect clear leaves no stack; use goal="build"');
  if (placements && !goal)
    throw optionError('placements', placements.join('/'), 'it needs goal="build", or another goal');
  if (clears && !placements) throw optionError('clears', clears, 'it needs placements');
  if (MODES[mode].garbageRows && (field ?? goal))
    throw optionError('mode', mode, 'it has its own field and goal');
  if (rules === 'modern') return;
  if (hold) throw optionError('hold', hold, 'classic rules have no hold');
  if (goal && isSpinGoal(goal)) throw optionError('goal', goal, 'classic rules have no T-spins');
  if (clears?.includes('spin')) throw optionError('clears', clears, 'classic rules have no T-spins');
}

export function readOptions(given: TetrisOptions): {
  options: ResolvedTetrisOptions;
  field: Field;
  piece?: Piece;
  lesson?: Lesson;
} {
  const rules = readKeyword('rules', given.rules, RULE_SETS);
  const seed = readSeed(given.seed);
  const goal = readGoal(given.goal);
  const mode =
    goal && !readText('mode', given.mode) ? EXERCISE_MODE : readKeyword('mode', given.mode, MODE_NAMES);
  const drawn = readField('field', given.field);
  const { garbageRows } = MODES[mode];
  const field = garbageRows ? garbageFor(seed, garbageRows) : drawn;
  const target = readTargets(given.target);
  const placements = readPlacements(given.placements, field);
  const clears = readClears(given.clears);
  const queue = readQueue(given.queue);
  const hold = readHold(given.hold);
  const piece = given.piece ? readPiece(given.piece, field) : undefined;
  const options = {
    seed,
    rules,
    mode,
    level: readInteger('level', given.level, 1, TOP_LEVEL[rules]) ?? 1,
    ...(drawn.length > 0 && { field: [...drawn].reverse() }),
    ...(queue && { queue }),
    ...(piece && { piece: describePiece(piece) }),
    ...(goal && { goal }),
    ...(target.length > 0 && { target }),
    ...(hold && { hold }),
    ...(placements.length > 0 && { placements: [...placements].reverse() }),
    ...(clears.length > 0 && { clears: clears.join(' ') }),
  };
  checkTogether(options);
  const lesson = options.placements && { placements, clears: clears.length ? clears : undefined };
  return { options, field, piece, lesson };
}
