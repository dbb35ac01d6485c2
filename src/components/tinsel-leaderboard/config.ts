// What the host's attributes make of a leaderboard.
import { optionError } from '../../engine/errors.js';
import { readInteger, readLiteral, readText } from '../../engine/typed-text.js';
import { readAddress } from '../../shell/state/config.js';
import type { Attributes } from '../../shell/state/game-request.js';
import { readDate } from '../tinsel-calendar/dates.js';

const DEFAULT_ROWS = 10;
const MOST_ROWS = 100;

export interface LeaderboardConfig {
  gameId: string;
  src: string;
  action: string;
  rows: number;
  /** The last date for entries, as YYYY-MM-DD. */
  closes?: string;
}

function readCloses(value: unknown, today: string): string | undefined {
  const date = readDate('closes', value, today);
  // A guessed year would open the contest again on New Year's Day.
  if (date && !/\d{4}/.test(readText('closes', value)))
    throw optionError('closes', value, `write its year too, such as ${date}`);
  return date;
}

export function readLeaderboard(attributes: Attributes, base: string, today: string): LeaderboardConfig {
  const gameId = readLiteral(attributes.for).replace(/^#/, '');
  if (!gameId) throw optionError('for', attributes.for ?? '', 'write the id of the game');
  return {
    gameId,
    src: readAddress('src', attributes.src, base, ['http:', 'https:', 'file:', 'data:', 'blob:']),
    action: readAddress('action', attributes.action, base, ['http:', 'https:']),
    rows: readInteger('rows', attributes.rows, 1, MOST_ROWS) ?? DEFAULT_ROWS,
    closes: readCloses(attributes.closes, today),
  };
}
