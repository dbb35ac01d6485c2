// A pasted list of people, as rows of cells. Marks such as bullets are dropped, and mail addresses set apart.
import type { Design } from '../design.js';
import { cleanedList, splitCells, type Rows } from '../list/table.js';
import { headingOf } from './headings.js';
import { canTurnRound } from './surname-first.js';

export type Commas = NonNullable<Design['peopleRead']['commas']>;

export interface Row {
  cells: string[];
  email: string;
}

export const ADDRESS = /(?:mailto:)?([^\s@<>()[\],;:"]{1,64}@[^\s@<>()[\],;:"]{1,255}\.[\p{L}\d-]{2,})/u;
const WRAPPED_ADDRESS = new RegExp(`(?:[-–—:,] )?[<([]?${ADDRESS.source}[>)\\]]?`, 'gu');
const RECIPIENT = /<[^\s<>@]+@[^\s<>]+>/;
const MAIL_FIELD = /^(?:to|b?cc|an|para|à|宛先|收件人) ?[:：]/gim;
export const COMMAS = /[,;，、；]/;
const MARK = /^(?:[•◦▪‣·・●○■☐] *|(?:[-*–—] +)(?:\[[ x]\] )?|\(?\d{1,4}(?:[.)](?!\d)|[．）、]) *)/gm;
/** Control characters, and those that would turn the text around a name. */
const UNSEEN = /[\p{Cc}\p{Cs}\u00ad\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/gu;

export function tidied(cell: string): string {
  const words = cell.replace(/\s+/g, ' ').replace(UNSEEN, '').normalize('NFC').trim();
  return words.replace(/^(["'“])([^"]*)(?:\1|”)$/, '$2').trim();
}

/** Without bullets and numbers, and with the bars of a table from a chat as tabs. */
function unmarked(text: string): string {
  const lines = text
    .split('\n')
    .map((line) => line.replace(/^ +/, ''))
    .filter((line) => /[^\s|:_=-]/.test(line))
    .map((line) => (/^\|.*\|\s*$/.test(line) ? line.trim().slice(1, -1).replaceAll('|', '\t') : line));
  const isCounted = lines.length > 1 && lines.every((line, index) => line.startsWith(`${index + 1} `));
  return lines.join('\n').replace(isCounted ? /^\d+ /gm : MARK, '');
}

/** A comma ends a recipient only after an address, since "Lee, Ann <…>" is one person. */
function recipientsIn(text: string): Rows {
  const entries = text.replace(MAIL_FIELD, '').split(/[;\n]|,(?<=@[^\s,]* ?,)/);
  return entries.map((entry) => [entry]);
}

/** The sign between columns, if a heading or a column of mail addresses shows it. */
function provenSeparator(text: string): ',' | ';' | undefined {
  return ([';', ','] as const).find((sign) => {
    const rows = splitCells(text, sign);
    const wide = rows.filter((row) => row.length > 1);
    const hasAddress = (row: string[]): boolean => row.filter((cell) => ADDRESS.test(cell)).length === 1;
    return (
      (wide.length > 0 && wide[0].every(headingOf)) ||
      (rows.length > 1 && wide.slice(0, 5).some((row) => row.some(headingOf))) ||
      (wide.length * 2 > rows.length && wide.filter(hasAddress).length * 2 > wide.length)
    );
  });
}

/** Without an answer, commas that could be read in more than one way stay in their names, and are asked about. */
function split(text: string, commas?: Commas): { rows: Rows; doubtful?: string } {
  // A tab at the start of a line is how a mail folds its recipients.
  const tabbed = text.match(/^.*\S *\t/gm)?.length ?? 0;
  const isMostlyTabbed = tabbed * 2 > text.split('\n').length;
  if (!tabbed && RECIPIENT.test(text)) return { rows: recipientsIn(text) };
  const separator = (isMostlyTabbed ? undefined : provenSeparator(text)) ?? (tabbed ? '\t' : undefined);
  if (separator) return { rows: splitCells(text, separator) };
  const lines = text.split('\n').map((line) => line.replace(/[,;，、；] *$/, ''));
  const withCommas = lines.filter((line) => COMMAS.test(line.replace(/"[^"]*"/g, '')));
  const doubtful = withCommas.find(canTurnRound) ?? withCommas.at(0);
  if (doubtful && commas === 'people') {
    const names = lines.flatMap((line) => line.split(COMMAS));
    return { doubtful, rows: names.map((name) => [name.replace(/^ (and|und|y|et|&) /, '')]) };
  }
  if (doubtful && commas === 'columns')
    return { doubtful, rows: splitCells(text.replace(/[，、；]/g, ','), doubtful.includes(';') ? ';' : ',') };
  return { doubtful, rows: splitCells(lines.join('\n'), doubtful ? 'none' : ',') };
}

export function readRows(pasted: string, commas?: Commas): { rows: Row[]; doubtful?: string } {
  const { rows, doubtful } = split(unmarked(cleanedList(pasted)), commas);
  const read = rows.map((cells) => ({
    cells: cells.map((cell) => tidied(cell.includes('@') ? cell.replace(WRAPPED_ADDRESS, '') : cell)),
    email: ADDRESS.exec(cells.find((cell) => cell.includes('@') && ADDRESS.test(cell)) ?? '')?.[1] ?? '',
  }));
  return { rows: read.filter(({ cells, email }) => email || cells.some(Boolean)), doubtful };
}
