// The day on which a calendar's first door opens.
import { calendarDate } from '../../src/browser/clock.js';
import { seasonOf } from '../../src/components/tinsel-calendar/dates.js';

/** Without a date of the owner's, it is 1 December of this season. A countdown is shown from today until it has one. */
export function firstDateOf({ starts, scene = 'winter' }: { starts?: string; scene?: string }): string {
  return starts || (scene === 'winter' ? `${seasonOf(calendarDate())}-12-01` : calendarDate());
}
