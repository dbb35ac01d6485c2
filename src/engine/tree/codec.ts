import { attempt, GameError } from '../errors.js';
import { damaged } from '../replay/bits.js';
import type { Codec, Rules } from '../rules.js';
import { HINT_REASONS } from './advice.js';
import { DIRECTIONS } from './grid.js';
import { formatId } from './net-id.js';
import type { ResolvedCommand, TreeGame } from './types.js';

/** The commonest come first, since early positions take fewer bits. Replays hold these positions. */
const KINDS = [
  'cw',
  'ccw',
  'lock',
  'half',
  'unlock',
  'undo',
  'redo',
  'hint',
  'restart',
  'solve',
  'quit',
] as const;
const ARMS = Array.from({ length: 16 }, (_, arms) => arms);
/** A hint ends with a direction that nothing reads. */
const UNUSED = 0;
const MOST_PLACES = 10_000;

function kindOf(command: ResolvedCommand): string {
  if (command.type === 'rotate') return command.turn ?? 'cw';
  return command.type === 'lock' && !command.locked ? 'unlock' : command.type;
}

function placeIn(command?: ResolvedCommand): { x: number; y: number } | undefined {
  return command && 'x' in command ? command : command?.hint;
}

export const createCodec = (create: Rules<TreeGame>['create']): Codec<TreeGame> => ({
  waitBits: 9,

  header: ({ options, grid, start }) => ({
    ...options,
    puzzle: formatId(grid, start),
    ...(options.puzzle && { seed: undefined }),
  }),

  /** The ID decides the game. The other options are believed only if they really give that ID. */
  open({ puzzle, ...options }) {
    if (typeof puzzle !== 'string' || !puzzle.trim()) throw damaged();
    const generated = 'seed' in options ? attempt(() => create(options)) : undefined;
    const matches =
      generated && !(generated instanceof GameError) && formatId(generated.grid, generated.start) === puzzle;
    return matches ? generated : create({ puzzle });
  },

  write(bits, command, previous) {
    bits.number((KINDS as readonly string[]).indexOf(kindOf(command)), 0);
    const { hint, solution } = command;
    const place = placeIn(command);
    if (place) {
      const from = placeIn(previous) ?? { x: 0, y: 0 };
      bits.signed(place.x - from.x, 1);
      bits.signed(place.y - from.y, 0);
    }
    if (hint)
      for (const value of [hint.arms, HINT_REASONS.indexOf(hint.reason), UNUSED]) bits.number(value, 2);
    if (solution) for (const value of [solution.length, ...Array.from(solution)]) bits.number(value, 2);
  },

  read(bits, previous) {
    const kind = bits.choice(KINDS, 0);
    const readPlace = (): { x: number; y: number } => {
      const from = placeIn(previous) ?? { x: 0, y: 0 };
      return { x: from.x + bits.signed(1), y: from.y + bits.signed(0) };
    };
    switch (kind) {
      case 'cw':
      case 'ccw':
      case 'half':
        return { type: 'rotate', ...readPlace(), turn: kind };
      case 'lock':
      case 'unlock':
        return { type: 'lock', ...readPlace(), locked: kind === 'lock' };
      case 'hint': {
        const hint = { ...readPlace(), arms: bits.choice(ARMS, 2), reason: bits.choice(HINT_REASONS, 2) };
        bits.choice(DIRECTIONS, 2);
        return { type: kind, hint };
      }
      case 'solve': {
        const length = bits.number(2);
        if (length > MOST_PLACES) throw damaged();
        return { type: kind, solution: Array.from({ length }, () => bits.choice(ARMS, 2)) };
      }
      default:
        return { type: kind };
    }
  },
});
