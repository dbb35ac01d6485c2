// Dates as people type them, and the days of a calendar. A date is text such as 2027-12-01, so no zone can shift it.
import { calendarDate } from '../../browser/clock.js';
import { optionError } from '../../engine/errors.js';
import { readText } from '../../engine/typed-text.js';

const DAY_MS = 86_400_000;
const LANGUAGES = ['en', 'de', 'es', 'fr'];
const FILLERS =
  /^(st|nd|rd|th|er|o|de|del|of|the|le|den|(mon|tues?|wed(nes)?|thur?s?|fri|sat(ur)?|sun)(day)?)$/;

/** As programs print it after a date, with or without a zone. */
const MIDNIGHT =
  /(?:t|,? +(?:at )?)(?:00?:00(?::00(?:[.,]0+)?)?|12:00(?::00)? ?am)(?: ?(?:z|utc?|gmt|[+-]\d\d(?::?\d\d)?|[a-z]{1,3}t|\(.*\)))*$/;

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

let monthNames: string[][] | undefined;

function monthNamed(word: string): number | undefined {
  monthNames ??= LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index) => plain(format.format(Date.UTC(2001, index))));
  });
  const months = monthNames.flatMap((names) =>
    names.flatMap((name, index) => (name.startsWith(word) ? index + 1 : [])),
  );
  return word.length > 2 && new Set(months).size === 1 ? months[0] : undefined;
}

function dateOf(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = year > 1999 && year < 3000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}

/** The year of the December that is meant on this day: in January, the one just past. */
export function seasonOf(today: string): number {
  return Number(today.slice(0, 4)) - Number(today.slice(5, 7) === '01');
}

/** Every date that the text can mean. Digits alone give three readings: year, day or month first. */
export function meaningsOf(typed: string, today: string): (string | undefined)[] {
  const text = plain(typed).replace(MIDNIGHT, '');
  const words = (text.match(/[a-z]+/g) ?? []).filter((word) => !FILLERS.test(word));
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  if (words.length === 1 && numbers.length <= 2) {
    const month = monthNamed(words[0]) ?? 0;
    const [day, year = month === 12 ? seasonOf(today) : Number(today.slice(0, 4))] = numbers.sort(
      (a, b) => a - b,
    );
    return [dateOf(year, month, day)];
  }
  if (words.length || numbers.length !== 3) return [];
  const [first, second, third] = numbers;
  return [dateOf(first, second, third), dateOf(third, second, first), dateOf(third, first, second)];
}

export function readDate(name: string, value: unknown, today: string): string | undefined {
  const text = plain(readText(name, value, 100)).replace(MIDNIGHT, '');
  if (!text) return undefined;
  // Which day such a moment falls on depends on the zone.
  if (/\d:\d\d/.test(text))
    throw optionError(
      name,
      value,
      `it has a time of day, and only whole days count; write only the date, such as ${seasonOf(today)}-12-01`,
    );
  const dates = [...new Set(meaningsOf(text, today).filter(Boolean))];
  if (dates.length === 1) return dates[0];
  const advice = dates.length
    ? `it can be ${dates.join(' or ')}; write one of those`
    : `use a real date, such as ${seasonOf(today)}-12-01`;
  throw optionError(name, value, advice);
}

export function daysAfter(date: string, count: number): string {
  return new Date(Date.parse(date) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** It searches, because a day can have 23 or 25 hours, and its midnight can be skipped. */
export function untilTomorrow(now: number, timeZone?: string): number {
  const today = calendarDate(now, timeZone);
  let [early, late] = [0, 2 * DAY_MS];
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (calendarDate(now + middle, timeZone) > today) late = middle;
    else early = middle;
  }
  return late;
}
