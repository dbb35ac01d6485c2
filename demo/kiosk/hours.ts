// Opening hours, by the machine's own clock.
import { optionError } from '../../src/engine/errors.js';
import { readText } from '../../src/engine/typed-text.js';

/** Minutes after midnight. A span that ends before it begins runs through the night. */
export type Hours = [from: number, to: number][];

const TIME = /^(\d\d?)(?:[:.h]?(\d\d)|h)?(?:([ap])\.?m\.?)?$/;

function minutesOf(text: string): number {
  const [, hour, minute = '0', half] = TIME.exec(text) ?? [];
  const minutes = 60 * (half ? (+hour % 12) + (half === 'p' ? 12 : 0) : +hour) + +minute;
  return +minute < 60 && minutes <= 24 * 60 && !(half && +hour > 12) ? minutes : NaN;
}

export function readHours(value?: string): Hours {
  const spans = readText('hours', value)
    .toLowerCase()
    .replace(/\s/g, '')
    .split(/,|;|and|&/)
    .filter(Boolean);
  return spans.map((span) => {
    const times = span.split(/\p{Pd}+|to|~/u);
    const [from, to] = times.map(minutesOf);
    if (times.length !== 2 || Number.isNaN(from + to) || from === to)
      throw optionError('hours', value, 'use times such as 9:00-17:30');
    // 9-5 is more likely a day than twenty hours, and 1-5pm an afternoon.
    const hasHalves = times.map((time) => time.includes('m'));
    const isUnclear =
      from < 13 * 60 &&
      !hasHalves[0] &&
      (hasHalves[1] ? from + 12 * 60 < to : to < from && !/^0/.test(times[1]));
    if (isUnclear) throw optionError('hours', value, 'say am and pm, or use the 24-hour clock');
    return [from, to];
  });
}

export function isOpen(hours: Hours, date: Date): boolean {
  const now = 60 * date.getHours() + date.getMinutes();
  return (
    !hours.length ||
    hours.some(([from, to]) => (from < to ? now >= from && now < to : now >= from || now < to))
  );
}
