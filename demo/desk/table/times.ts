// When an entry came, as form tools and spreadsheets write it.
import { calendarDate } from '../../../src/browser/clock.js';
import { datesIn, type DateOrder } from '../../maker/list/cells.js';

export interface Time {
  /** Milliseconds since 1970. Without a zone, the clock's reading is taken as UTC. */
  at: number;
  hasZone: boolean;
}

const DAY_MS = 86_400_000;
const LONGEST_TIME = 80;
/** With all that follows it, and what leads up to it. */
const CLOCK =
  /(?:t|,? +(?:(?:at|um|à|a las) )?)([上下]午|午[前後])? ?(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(.*)$/;
const AFTERNOON = /\bp\.? ?m\b|nachm|午後|下午/;
const MORNING = /\ba\.? ?m\b|vorm|午前|上午/;
const OFFSET = /([+−-])(\d{1,2})(?::?(\d\d))?\b/;
/** A spreadsheet's count of days, with the time as a fraction. */
const SERIAL = /^(\d{5})[.,](\d+)$/;

/** Minutes ahead of UTC. Letters such as CST mean several zones, so they count as none. */
function offsetIn(text: string): number | undefined {
  const [, sign, hours, minutes = 0] = OFFSET.exec(text) ?? [];
  if (sign) return (sign === '+' ? 1 : -1) * (60 * Number(hours) + Number(minutes));
  return /\b(z|utc|gmt)\b/.test(text) ? 0 : undefined;
}

/** Many rows share a day, and reading one is slow. */
const days = new Map<string, number>();

function midnightOf(text: string, order: DateOrder): number {
  const key = `${order} ${text}`;
  if (!days.has(key)) {
    const hasYear = /\d{4}|^\d+\D+\d+\D+\d\d$/.test(text);
    const [ordered, any] = [order, undefined].map((one) => (hasYear ? datesIn(text, 2000, one) : []));
    days.set(key, Date.parse(ordered[0] ?? (/\p{L}/u.test(text) ? any[0] : undefined)));
  }
  return days.get(key) as number;
}

export function readTime(cell: string, order: DateOrder): Time | undefined {
  if (cell.length > LONGEST_TIME) return undefined;
  const text = cell.normalize('NFKC').trim().toLowerCase();
  const [, serial, fraction = 0] = SERIAL.exec(text) ?? [];
  const [clock = '', before = '', hours = 0, minutes = 0, seconds = 0, after = ''] = CLOCK.exec(text) ?? [];
  const midnight = midnightOf(serial ?? text.slice(0, text.length - clock.length), order);
  if (Number.isNaN(midnight)) return undefined;
  const half = AFTERNOON.test(before + after) ? 12 : MORNING.test(before + after) ? 0 : undefined;
  const hour = half === undefined ? Number(hours) : (Number(hours) % 12) + half;
  const offset = offsetIn(after);
  const sinceMidnight = ((hour * 60 + Number(minutes) - (offset ?? 0)) * 60 + Number(seconds)) * 1000;
  return {
    at: midnight + sinceMidnight + Math.floor(Number(`0.${fraction}`) * DAY_MS),
    hasZone: offset !== undefined,
  };
}

/** The order that reads more of the cells, or else the one that puts them closer together. That one is in doubt. */
export function proposeOrder(cells: string[]): { order: DateOrder; isInDoubt: boolean } {
  const [best, other] = (['day-first', 'month-first'] as const)
    .map((order) => {
      const times = cells.flatMap((cell) => readTime(cell, order)?.at ?? []);
      return { order, times, span: Math.max(...times) - Math.min(...times) };
    })
    .sort((a, b) => b.times.length - a.times.length || a.span - b.span);
  const isInDoubt = best.times.length === other.times.length && best.times.join() !== other.times.join();
  return { order: best.order, isInDoubt };
}

/** In the contest's zone, or else the owner's. A time that names no zone stays as it was written. */
export function dayOf({ at, hasZone }: Time, timeZone?: string): string {
  return hasZone ? calendarDate(at, timeZone) : new Date(at).toISOString().slice(0, 10);
}
