// The doors' texts, pasted as lines or from a spreadsheet.
import { GameError, quote } from '../../src/engine/errors.js';
import { LONGEST_MESSAGE, MOST_DOORS } from './design.js';
import { linkProblem } from './links.js';

export interface ListedDoor {
  door: number;
  text: string;
  link?: string;
}

const LONGEST_LIST = 100_000;
/** A spreadsheet puts quotes around a cell with a line break or a quote in it. */
const CELL = /(?:"((?:[^"\t]|"")*)"(?=[\t\n])|([^\t\n]*))([\t\n])/g;
/** Such as "7", "Day 7:", "7." or "7 Dec", but not "7 swans". */
const NUMBER = /^(?:\p{L}+\.? ?)?(\d{1,2})(?:st|nd|rd|th)?(?:\.? ?\p{L}{3,9})?[.:)]?$/u;
const NUMBERED_LINE = /^((?:\p{L}+ )?\d{1,2})(?:[.:)]| ?[-–—])? +(.*)/su;

function tableOf(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, quoted, plain, end] of `${text}\n`.matchAll(CELL)) {
    const cell =
      quoted === undefined ? plain : /[\n"]/.test(quoted) ? quoted.replaceAll('""', '"') : `"${quoted}"`;
    rows[rows.length - 1].push(cell.trim());
    if (end === '\n') rows.push([]);
  }
  return rows;
}

const isLink = (cell: string): boolean => /^\S+\.\S{2,}$/.test(cell) && !linkProblem(cell);
const isDate = (cell: string): boolean => /^\d{1,4}[./-]\d{1,2}([./-]\d{0,4})?$/.test(cell);

/** Lines are numbered only if all are, with a mark or in counting order, since "12 drummers" is a text. */
function withNumbersApart(rows: string[][]): string[][] {
  const parts = rows.map(([first, ...rest]) => [...(NUMBERED_LINE.exec(first)?.slice(1) ?? []), ...rest]);
  const isCounted = parts.every(([first = ''], index) => Number(NUMBER.exec(first)?.[1]) === index + 1);
  const isMarked = rows.every(([first]) => !/^\d+ +[^-–—]/.test(first));
  const startsWithNumber = ([first, ...rest]: string[]): boolean =>
    NUMBERED_LINE.test(first) && !(rest.length && NUMBER.test(first));
  return (isCounted || isMarked) && rows.length > 1 && rows.every(startsWithNumber) ? parts : rows;
}

function doorOf(cells: string[], index: number, isLabelled: boolean): ListedDoor {
  const number = isLabelled && !isDate(cells[0]) ? Number(NUMBER.exec(cells[0])?.[1]) : index + 1;
  const content = cells.slice(Number(isLabelled)).filter(Boolean);
  const link = content.findLast(isLink);
  const text = content.filter((cell) => cell !== link).join('\n');
  if (number < 1 || number > MOST_DOORS)
    throw new GameError(
      'too-large',
      `${quote(cells.join(' '))} would be door ${number}. A calendar has doors 1 to ${MOST_DOORS}.`,
    );
  if (Math.max(text.length, link?.length ?? 0) > LONGEST_MESSAGE)
    throw new GameError(
      'too-large',
      `Door ${number} is too long. The limit is ${LONGEST_MESSAGE} characters.`,
    );
  return { door: number, text, ...(link && { link }) };
}

/** A row is a text, with a door's number or date before it and a link after it if there are any. */
export function readDoorList(pasted: string, doorCount: number): ListedDoor[] {
  if (pasted.length > LONGEST_LIST)
    throw new GameError('too-large', `The list is too long. The limit is ${LONGEST_LIST} characters.`);
  const table = tableOf(
    pasted
      .replace(/\r\n?|\u2028/g, '\n')
      .replace(/[\u200b\ufeff]/g, '')
      .replaceAll('\u00a0', ' '),
  );
  const isFilled = (row: string[]): boolean => row.some(Boolean);
  const written = table.slice(table.findIndex(isFilled), table.findLastIndex(isFilled) + 1);
  const filled = withNumbersApart(written.filter(isFilled));
  if (!filled.length) throw new GameError('bad-data', 'The list is empty. Paste one line for each door.');

  const hasLabel = (row: string[]): boolean => row.length > 1 && (NUMBER.test(row[0]) || isDate(row[0]));
  const body = filled.length > 1 && filled[0].length > 1 && !hasLabel(filled[0]) ? filled.slice(1) : filled;
  const isLabelled = body.every((row) => hasLabel(row) || /^\d+$/.test(row[0])) && body.some(hasLabel);
  // Blank lines are spacing, unless counting them gives exactly one line for each door.
  const rows = isLabelled ? body : written.length === doorCount ? written : filled;
  const hasHeading = !isLabelled && rows[0].length > 1 && /^(links?|url)$/i.test(rows[0][rows[0].length - 1]);
  const doors = rows.slice(Number(hasHeading)).map((row, index) => doorOf(row, index, isLabelled));
  const twice = doors.find(({ door }, index) => doors.findIndex((other) => other.door === door) < index);
  if (twice) throw new GameError('bad-data', `Door ${twice.door} is in the list twice.`);
  return doors;
}
