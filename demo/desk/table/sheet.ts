// An exported table, as its headings and its rows of entries.
import { readExport } from '../../maker/list/form-export.js';
import { MakerError } from '../../maker/phrase.js';
import { checkCount, LARGEST_TABLE_MB, replayIn } from '../entry.js';
import { addressIn } from '../people.js';
import { readTime } from './times.js';

const MOST_COLUMNS = 200;
/** A title or a note can stand above the headings. */
const MOST_ROWS_ABOVE = 10;

export interface Sheet {
  /** One for each column, and empty if the table has none. */
  headings: string[];
  rows: { row: number; cells: string[] }[];
}

export const hasReplay = (cell: string): boolean => replayIn(cell.slice(0, 2000)) !== '';
const isAnswer = (cell: string): boolean =>
  hasReplay(cell) || Boolean(addressIn(cell) ?? readTime(cell, 'day-first'));
const filledIn = (cells: string[]): number => cells.filter(Boolean).length;

export function readSheet(text: string): Sheet {
  if (text.length > LARGEST_TABLE_MB * 2 ** 20)
    throw new MakerError('too-large', 'That file is too large. The limit is {count} MB.', {
      count: LARGEST_TABLE_MB,
    });
  const all = readExport(text)
    .map((cells, index) => ({
      row: index + 1,
      cells: cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim()),
    }))
    .filter(({ cells }) => filledIn(cells));
  checkCount(all.length - MOST_ROWS_ABOVE);
  const first = all.findIndex(({ cells }) => cells.some(hasReplay));
  if (first < 0)
    throw new MakerError(
      'bad-data',
      'No cell of this table has a replay, which is a long code that starts with “tinsel”. Export the form’s answers with all their columns.',
    );
  const heading = all
    .slice(0, Math.min(first, MOST_ROWS_ABOVE))
    .filter(({ cells }) => !cells.some(isAnswer))
    .sort((a, b) => filledIn(b.cells) - filledIn(a.cells))
    .at(0);
  // Two exports in one file have the headings twice.
  const rows = all.filter(
    ({ row, cells }) =>
      !heading || (row > heading.row && cells.some((cell, column) => cell !== heading.cells[column])),
  );
  checkCount(rows.length);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return { headings: Array.from({ length: width }, (_, column) => heading?.cells[column] ?? ''), rows };
}
