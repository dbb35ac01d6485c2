// A link for each person, as a table for a spreadsheet or a mail merge.
import Papa from 'papaparse';
import { attempt } from '../../../src/engine/errors.js';
import { unwrap } from '../../../src/engine/typed-text.js';
import { readLink } from '../links.js';
import { hashFor } from '../people/card-link.js';
import type { Person } from '../people/people-list.js';
import type { Rows } from '../list/table.js';

/** A spreadsheet would work out a cell that starts like this. An apostrophe before it keeps it text. */
const FORMULA = /^["\s]*[=+\-@＝＋－＠]/;
/** Without it, Excel reads a CSV file in the system's old encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** Undefined unless it is a page on the web or on a shared disk. A file's bare name would pass for a host. */
export function readPageAddress(typed: string): string | undefined {
  const [address] = unwrap(typed).split('#');
  if (/^file:\/\/\S+$/.test(address)) return address;
  const link = attempt(() => readLink(address));
  const isPage = link instanceof URL && link.protocol !== 'mailto:' && !/\.html?$/.test(link.hostname);
  return isPage ? link.href : undefined;
}

/** The address with the file's name in it, or undefined if it has that already. Some hosts drop `.html` and `index`. */
export function withFileName(address: string, fileName: string): string | undefined {
  const url = new URL(address);
  const folder = url.pathname.replace(/[^/]*\.html?$/i, '').replace(/\/?$/, '/');
  const last = new URL(`./${fileName}`, url).pathname.split('/').at(-1);
  const endings = [`/${last}.html`, `/${last}`, ...(fileName === 'index' ? ['/'] : [])];
  if (endings.some((ending) => url.pathname.endsWith(ending))) return undefined;
  url.pathname = `${folder}${fileName}.html`;
  return url.href;
}

/** The column of mail addresses is left out if the list has none. */
export function linkTable(people: Person[], page: string, headings: string[]): Rows {
  const rows = [headings, ...people.map(({ name, email }) => [name, email, page + hashFor(name)])];
  return people.some(({ email }) => email) ? rows : rows.map(([name, , link]) => [name, link]);
}

export function asCells(table: Rows): string {
  return Papa.unparse(table, { delimiter: '\t', newline: '\n', escapeFormulae: FORMULA });
}

/** Every cell is quoted, so that a name stays whole where the columns are split by semicolons. */
export function asCsv(table: Rows): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}
