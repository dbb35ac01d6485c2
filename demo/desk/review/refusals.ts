// Why the judge refused an entry, in more detail than its reason gives.
import { attempt, GameError } from '../../../src/engine/errors.js';
import type { Contest, RefusalReason } from '../../../src/engine/contest/judge.js';
import { RANKED_GAMES } from '../../../src/engine/contest/games.js';
import { readClaims, readEnvelope } from '../../../src/engine/replay/format.js';
import { isShapeName } from '../../../src/engine/tree/shapes.js';

export interface Difference {
  option: string;
  played: string;
  wanted: string;
}

export type Refusal =
  | { kind: 'empty' | 'no-replay' | 'cut' | 'damaged' | 'newer' | 'unfinished' | 'helped' }
  | { kind: 'copy'; row: number }
  | { kind: 'other-game'; differences: Difference[] };

type Options = Record<string, unknown>;

/** What a cell holds in Excel, in Google Sheets, and in a database's short text. */
const CELL_LIMITS = [32_767, 32_759, 50_000, 255];

/** The contest's game and options, with the engine's defaults filled in. */
export function wantedOf({ game, options = {} }: Contest): Options {
  const { tree, tetris } = RANKED_GAMES;
  return {
    game,
    ...(game === 'tree' ? tree.rules.create(options).options : tetris.rules.create(options).options),
  };
}

export function claimedOptions(replay: string): Options {
  const envelope = readEnvelope(replay);
  const claims = attempt(() => readClaims(envelope));
  return { ...(!(claims instanceof GameError) && claims.header), game: envelope.game };
}

function differencesOf(played: Options, wanted: Options): Difference[] {
  const matters = (option: string): boolean => {
    if (played.game !== wanted.game) return option === 'game';
    if (option === 'rows') return isShapeName(wanted.shape as string);
    return option === 'seed' || option === 'puzzle' ? Boolean(wanted[option]) : true;
  };
  const textOf = (value: unknown): string =>
    typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return Object.keys({ ...wanted, ...played })
    .filter(matters)
    .map((option) => ({ option, played: textOf(played[option]), wanted: textOf(wanted[option]) }))
    .filter((values) => values.played !== values.wanted);
}

export function refusalOf(
  reason: Exclude<RefusalReason, 'copy'>,
  answer: string,
  replay: string,
  wanted: Options,
): Refusal {
  if (reason === 'other-game')
    return { kind: reason, differences: differencesOf(claimedOptions(replay), wanted) };
  if (reason !== 'bad-replay') return { kind: reason };
  if (!replay) return { kind: answer.trim() ? 'no-replay' : 'empty' };
  const envelope = attempt(() => readEnvelope(replay));
  if (envelope instanceof GameError && envelope.code === 'newer-version') return { kind: 'newer' };
  return { kind: CELL_LIMITS.includes(answer.length) ? 'cut' : 'damaged' };
}
