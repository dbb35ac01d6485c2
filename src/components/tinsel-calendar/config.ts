// What the host's attributes make of a calendar, and the state of each door.
import { calendarDate } from '../../browser/clock.js';
import type { DoorProgress } from '../../browser/storage/profile.js';
import { readInteger, readLiteral, readSeed, readSwitch } from '../../engine/typed-text.js';
import type { Attributes } from '../../shell/state/game-request.js';
import { readConfig, type Config } from '../../shell/state/config.js';
import { daysAfter, readDate, seasonOf } from './dates.js';

export interface Door {
  door: number;
  /** The day on which it opens, as YYYY-MM-DD. */
  date: string;
  status: 'locked' | 'open' | 'started' | 'won';
}

export interface CalendarConfig {
  config: Config;
  starts: string;
  count: number;
  seed: string;
  isShuffled: boolean;
  today: string;
  /** The host has set `today`, so nothing is stored. */
  isPreview: boolean;
}

export function readCalendar(attributes: Attributes, now: number): CalendarConfig {
  const config = readConfig(attributes);
  const realToday = calendarDate(now, config.timeZone);
  const pretended = readDate('today', attributes.today, realToday);
  const today = pretended ?? realToday;
  return {
    config: pretended ? { ...config, storage: null } : config,
    starts: readDate('starts', attributes.starts, today) ?? `${seasonOf(today)}-12-01`,
    count: readInteger('doors', attributes.doors, 1, 31) ?? 24,
    seed: readSeed(readLiteral(attributes.seed)),
    isShuffled: readSwitch(attributes.shuffle) ?? false,
    today,
    isPreview: pretended !== undefined,
  };
}

/** A door that has been played never shuts again, even if the clock is set back. */
export function doorsOf({ starts, count, today }: CalendarConfig, progress: DoorProgress): Door[] {
  return Array.from({ length: count }, (_, index) => {
    const date = daysAfter(starts, index);
    return { door: index + 1, date, status: progress[index + 1] ?? (date > today ? 'locked' : 'open') };
  });
}
