// A pasted list or a CSV file, as rows of cells.
import Papa from 'papaparse';
import { LONGEST_LIST } from '../design.js';
import { MakerError } from '../phrase.js';
import { isDate, isLink, numberIn, roleNamed } from './cells.js';

const MOST_ROWS = 200;
const MOST_COLUMNS = 30;

/** With `none`, each line is one cell. */
export const SEPARATORS = ['\t', ',', ';', 'none'] as const;
export type Separator = (typeof SEPARATORS)[number];
export type Rows = string[][];

/** Such as "7. Cocoa", "Day 7: Cocoa" or "7 Dec – Cocoa". */
const MARKED_LINE = /^(.{1,24}?)(?::| [-–—]|(?<=\d)[.)]) +(?!\p{L}{3,9}\.? ?(?:\d{4})? ?[:–—-] )(.+)/su;
const COUNTED_LINE = /^((?:\p{L}+ )?\d{1,2}) +(.+)/su;

export const isFilled = (row: string[]): boolean => row.some(Boolean);
const isLabel = (cell: string): boolean => numberIn(cell) !== undefined || isDate(cell);

export function splitCells(text: string, separator: Separator): Rows {
  const options = { delimiter: separator === 'none' ? '\t' : separator, newline: '\n' as const };
  const quoted = Papa.parse<string[]>(text, options);
  // Quotes that don't follow a spreadsheet's rules are the owner's own.
  const isQuoting = !quoted.errors.length && (/^[,;]$/.test(separator) || areQuotesNeeded(text, quoted.data));
  const rows = isQuoting ? quoted.data : Papa.parse<string[]>(text, { ...options, fastMode: true }).data;
  return rows.map((row) => (separator === 'none' ? [row.join(' ')] : row));
}

/** Between tabs, a spreadsheet quotes every cell, or only one that has a line break or a quote in it. */
function areQuotesNeeded(text: string, rows: Rows): boolean {
  const isAllQuoted = text.includes('\t') && !/(^|[\t\n])[^"\t\n]/.test(text);
  return isAllQuoted || rows.flat().some((cell) => /[\n"]/.test(cell));
}

/** A comma with a space after it, in a row that is too long, is one that was typed in a sentence. */
function withSentencesWhole(rows: Rows, separator: Separator): Rows {
  const narrowest = Math.min(...rows.filter((row) => row.length > 1).map((row) => row.length));
  return rows.map((row) =>
    row.reduce<string[]>((cells, cell, index) => {
      const isRest = separator !== '\t' && index > 1 && row.length > narrowest && cell.startsWith(' ');
      return isRest ? [...cells.slice(0, -1), cells[cells.length - 1] + separator + cell] : [...cells, cell];
    }, []),
  );
}

/** Commas and semicolons are in sentences too, so they split columns only if some column makes sense of it. */
function guessSeparator(text: string): Separator {
  const lines = text.split('\n').filter((line) => line.trim());
  const tabbed = lines.filter((line) => line.includes('\t')).length;
  if (tabbed * 2 >= lines.length) return '\t';
  const scoreOf = (separator: Separator): number =>
    splitCells(text, separator).filter((row) => {
      const cells = row.map((cell) => cell.trim());
      const isThousands = /^\d{1,3},\d{3}\b/.test(row.join(separator));
      const isHeading = cells.filter(roleNamed).length > 1;
      const unspaced = row.filter((cell, index) => !(index && cell.startsWith(' ')));
      return (
        row.length > 1 &&
        !isThousands &&
        (isHeading || unspaced.some((cell) => isLink(cell) || isLabel(cell)))
      );
    }).length;
  const [best] = ([';', ','] as const).map((one) => [one, scoreOf(one)] as const).sort((a, b) => b[1] - a[1]);
  const firstLine = splitCells(text.trimStart(), best[0])[0] ?? [];
  const hasHeading = firstLine.length > 1 && firstLine.every((cell) => roleNamed(cell.trim()));
  return hasHeading || best[1] * 2 >= lines.length ? best[0] : tabbed ? '\t' : 'none';
}

/** Lines are numbered only if all are, with a mark or in counting order, since "12 drummers" is a text. */
function withLabelsApart(rows: Rows): Rows {
  const filled = rows.filter(isFilled);
  const split = (pattern: RegExp): Rows =>
    filled.map(([first, ...rest]) => [...(pattern.exec(first)?.slice(1) ?? ['']), ...rest]);
  if (!filled.length || filled.some((row) => row.length > 1 && isLabel(row[0]))) return rows;
  const [marked, counted] = [split(MARKED_LINE), split(COUNTED_LINE)];
  if (marked.every(([label]) => isLabel(label))) return marked;
  return filled.length > 1 && counted.every(([label], index) => numberIn(label) === index + 1)
    ? counted
    : rows;
}

export function tooLong(): MakerError {
  return new MakerError('too-large', 'The list is too long. The limit is {count} characters.', {
    count: LONGEST_LIST,
  });
}

/** Without what editors, chats and spreadsheets add to a list. */
export function cleanedText(pasted: string): string {
  return pasted
    .replace(/\r\n?|\u2028/g, '\n')
    .replace(/[\u200b\ufeff]|^```\w*$|^"?sep=.\s*$/gm, '')
    .replaceAll('\u00a0', ' ');
}

export function cleanedList(pasted: string): string {
  if (pasted.length > LONGEST_LIST) throw tooLong();
  return cleanedText(pasted);
}

export function checkTableSize(rows: number, columns: number, mostRows: number): void {
  if (rows > mostRows || columns > MOST_COLUMNS)
    throw new MakerError(
      'too-large',
      'The list is too large. The limit is {rows} rows and {columns} columns.',
      {
        rows: mostRows,
        columns: MOST_COLUMNS,
      },
    );
}

/** Blank rows between the others are kept. All rows are of one length. */
export function readTable(pasted: string, chosen?: Separator): { separator: Separator; rows: Rows } {
  const text = cleanedList(pasted);
  const separator = chosen ?? guessSeparator(text);
  const parsed = withSentencesWhole(splitCells(text, separator), separator).map((row) =>
    row.map((cell) => cell.trim()),
  );
  const rows = withLabelsApart(parsed.slice(parsed.findIndex(isFilled), parsed.findLastIndex(isFilled) + 1));
  const width = rows.reduce((widest, row) => Math.max(widest, row.findLastIndex(Boolean) + 1), 0);
  checkTableSize(rows.length, width, MOST_ROWS);
  return {
    separator,
    rows: rows.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? '')),
  };
}
