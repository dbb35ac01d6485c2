// What one cell of a list can be.
import { daysAfter, meaningsOf } from '../../../src/components/tinsel-calendar/dates.js';
import { isBadLink } from '../links.js';

export const ROLES = ['door', 'date', 'message', 'link', 'linkText', 'none'] as const;
export type Role = (typeof ROLES)[number];
export type DateOrder = 'day-first' | 'month-first';

const DOOR_WORDS =
  'days?|doors?|windows?|no|nr|number|#|tag|türchen|tür|nummer|día|dia|puerta|número|jour|case|n°';
const HEADINGS: [Role, RegExp][] = [
  ['door', new RegExp(`^(${DOOR_WORDS}|扉|番号|日目|门|序号|天)$`)],
  ['date', /^(dates?|datum|fecha|日付|日期)$/],
  ['linkText', /^(link ?(text|words|label)|button|linktext)$/],
  ['link', /^(links?|urls?|web ?(site|page|seite)?|address|enlace|lien|site|リンク|链接|网址)$/],
  [
    'message',
    /^(messages?|texts?|prizes?|gifts?|surprises?|offers?|content|description|nachricht|gewinn|preis|geschenk|überraschung|inhalt|mensaje|texto|premio|regalo|texte|lot|cadeau|メッセージ|内容|賞品|景品|消息|奖品|礼物)$/,
  ],
];
const DOOR_NUMBER = new RegExp(
  `^(?:(?:${DOOR_WORDS})\\.? ?|第 ?)?(\\d{1,2})(?:st|nd|rd|th| ?(?:日目?|番|天))?[.:)]?$`,
);
/** A spreadsheet counts days from here. */
const SERIAL_ZERO = '1899-12-30';
const LONGEST_DATE = 60;

const plain = (cell: string): string => cell.normalize('NFKC').toLowerCase().trim();

export function headingWord(heading: string): string {
  return plain(heading).replace(/[.:]$/, '');
}

export function roleNamed(heading: string): Role | undefined {
  const word = headingWord(heading);
  return HEADINGS.find(([, words]) => words.test(word))?.[0];
}

/** Such as "7", "7." or "Day 7". */
export function numberIn(cell: string): number | undefined {
  const digits = DOOR_NUMBER.exec(plain(cell))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function isLink(cell: string): boolean {
  return /^\S+\.\S{2,}$/.test(cell.trim()) && /\p{L}/u.test(cell) && !isDate(cell) && !isBadLink(cell);
}

/** The dates that a cell can mean. One without a year is given that year and the next. */
export function datesIn(cell: string, year: number, order?: DateOrder): string[] {
  if (cell.length > LONGEST_DATE) return [];
  // A weekday before the date adds nothing.
  const text = plain(cell).replace(/^\p{L}+\.?,? (?=.*\d)(?=.*\p{L}{3}|\d+\D\d)/u, (word) =>
    /,/.test(word) ? '' : word,
  );
  if (/^\d{5}$/.test(text))
    return Number(text) > 36_525 && Number(text) < 73_051 ? [daysAfter(SERIAL_ZERO, Number(text))] : [];
  if (/[^\d\s./,:+年月日()\p{Script=Latin}-]/u.test(text.replace(/\(.\)$/, ''))) return [];
  const parts = text.match(/\d+|\p{Script=Latin}{3,}/gu) ?? [];
  const hasYear = /\d{4}/.test(text);
  const withYear = (each: number): string => (text.includes('月') ? `${each} ${text}` : `${text} ${each}`);
  const texts = hasYear
    ? [text]
    : [withYear(year), withYear(year + 1), ...(parts.length === 3 ? [text.replace(/\d\d$/, '20$&')] : [])];
  const dates = texts.flatMap((full) => {
    const [first, dayFirst, monthFirst] = meaningsOf(full, `${year}-12-01`);
    return [first, order !== 'month-first' && dayFirst, order !== 'day-first' && monthFirst];
  });
  return [...new Set(dates.filter((date) => typeof date === 'string'))];
}

/** A price such as 4.50 is no date, and 4.12. is one. */
export function isDate(cell: string): boolean {
  return !/^\d+[.,]\d+$/.test(cell) && datesIn(cell, 2024).length > 0;
}
