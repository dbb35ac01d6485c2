// A queue: piece letters, or solution-finder's patterns, from which the seed deals letters.
import { optionError, quote } from '../errors.js';
import { hashText, Random } from '../random.js';
import { readText } from '../typed-text.js';
import { PIECE_TYPES } from './pieces.js';
import type { PieceType } from './types.js';

const LONGEST_QUEUE = 1000;
const LETTERS = 'use the letters I, O, T, S, Z, J and L, or a pattern such as *p7';
/** A set with what follows it, or any one character. */
const ELEMENT = /(\*|\[[^[\]]*\]) ?(?:(!)|P? ?(\d+)|(P))?|[^\s,]/gu;

/** `count` different pieces of `set`, in any order. */
interface Draw {
  set: PieceType[];
  count: number;
  /** As it is written in a clean queue. */
  text: string;
}

function readDraws(typed: string): Draw[] {
  return [...typed.toUpperCase().matchAll(ELEMENT)].map((match): Draw => {
    const [whole, brackets, all, digits, bare] = match as (string | undefined)[];
    const fail = (advice: string): never => {
      throw optionError(
        'queue',
        typed,
        `${quote(typed.slice(match.index, match.index + match[0].length).trim())} at character ${match.index + 1} ${advice}`,
      );
    };
    if (!brackets) {
      const set = PIECE_TYPES.filter((type) => type === whole);
      if (whole === '[') fail('has no closing ]');
      if (/[P!\d]/.test(match[0])) fail('must follow * or a set, as in *p3 or [SZO]!');
      return set.length ? { set, count: 1, text: match[0] } : fail(`is no piece; ${LETTERS}`);
    }
    const written = brackets.replace(/[\s,]/g, '');
    const isExcept = written === '*' || written[1] === '^';
    const named = written.replace(/^\*|^\[\^?|]$/g, '');
    const stray = /[^IOTSZJL]/u.exec(named);
    if (stray) fail(`has ${quote(stray[0])}, which is no piece`);
    const twice = /(.).*\1/.exec(named);
    if (twice) fail(`has ${twice[1]} twice`);
    const set = PIECE_TYPES.filter((type) => named.includes(type) !== isExcept);
    if (!set.length) fail('leaves no piece to deal');
    const count = all ? set.length : Number(digits ?? (bare ? 0 : 1));
    if (count < 1 || count > set.length) fail(`needs a number from 1 to ${set.length} after its p`);
    return { set, count, text: written + (all ?? (digits ? `p${count}` : '')) };
  });
}

/** The clean form, with no commas or spaces. */
export function readQueue(value: unknown): string {
  const draws = readDraws(readText('queue', value));
  if (draws.reduce((sum, { count }) => sum + count, 0) > LONGEST_QUEUE)
    throw optionError('queue', value, `the limit is ${LONGEST_QUEUE} pieces`, 'too-large');
  return draws.map(({ text }) => text).join('');
}

export function isPattern(queue: string = ''): boolean {
  return /[*[]/.test(queue);
}

/** Replays depend on this order. It has a generator of its own, so the bags after a queue are the seed's usual ones. */
export function dealQueue({ queue = '', seed }: { queue?: string; seed: string }): PieceType[] {
  const random = new Random(hashText(`queue ${seed}`));
  return readDraws(queue).flatMap(({ set, count }) => Array.from({ length: count }, () => random.take(set)));
}
