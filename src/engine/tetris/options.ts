import { optionError, quote } from '../errors.js';
import { readInteger, readKeyword, readSeed, readText, splitRows } from '../typed-text.js';
import { fits, trimmed } from './field.js';
import { cellsOf, HEIGHT, PIECE_TYPES, ROTATIONS, SHAPES, sortCells, WIDTH } from './pieces.js';
import type {
  Cell,
  Field,
  Mode,
  Piece,
  PieceDescription,
  ResolvedTetrisOptions,
  RuleSet,
  TetrisOptions,
} from './types.js';

export const MODES: readonly Mode[] = ['marathon', 'endless', 'sprint', 'ultra', 'zen'];
export const TOP_LEVEL: Record<RuleSet, number> = { modern: 20, classic: 10 };
const RULE_SETS: readonly RuleSet[] = ['modern', 'classic'];
const LONGEST_QUEUE = 1000;

function readField(value: unknown): Field {
  if (Array.isArray(value) && value.length > 2 * HEIGHT) {
    throw optionError('field', value, `the limit is ${HEIGHT} rows`, 'too-large');
  }
  const text = Array.isArray(value)
    ? value.map((row) => readText('field', row)).join('/')
    : readText('field', value);
  // An editor that keeps no line ends turns them into spaces.
  const rows = splitRows(text.toUpperCase().replaceAll(' ', '/'));
  if (rows.length > HEIGHT) throw optionError('field', text, `the limit is ${HEIGHT} rows`, 'too-large');
  rows.forEach((row, index) => {
    const stray = /[^.#IOTSZJL]/.exec(row);
    const fault =
      (stray && `has ${quote(stray[0])}; use ., # or one of IOTSZJL`) ||
      (row.length !== WIDTH && `has ${row.length} cells; use ${WIDTH}`) ||
      (!row.includes('.') && 'is full; leave a gap');
    if (fault) throw optionError('field', text, `row ${index + 1} ${fault}`);
  });
  return trimmed(rows.reverse());
}

function readQueue(value: unknown): string {
  const queue = readText('queue', value).toUpperCase().replace(/[\s,]/g, '');
  if (/[^IOTSZJL]/.test(queue)) throw optionError('queue', value, 'use the letters I, O, T, S, Z, J and L');
  if (queue.length > LONGEST_QUEUE)
    throw optionError('queue', value, `the limit is ${LONGEST_QUEUE} pieces`, 'too-large');
  return queue;
}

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

export function readOptions(given: TetrisOptions): {
  options: ResolvedTetrisOptions;
  field: Field;
  piece?: Piece;
} {
  const rules = readKeyword('rules', given.rules, RULE_SETS);
  const field = readField(given.field);
  const queue = readQueue(given.queue);
  const piece = given.piece ? readPiece(given.piece, field) : undefined;
  const options = {
    seed: readSeed(given.seed),
    rules,
    mode: readKeyword('mode', given.mode, MODES),
    level: readInteger('level', given.level, 1, TOP_LEVEL[rules]) ?? 1,
    ...(field.length > 0 && { field: [...field].reverse() }),
    ...(queue && { queue }),
    ...(piece && { piece: describePiece(piece) }),
  };
  return { options, field, piece };
}
