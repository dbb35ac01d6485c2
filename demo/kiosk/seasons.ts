// The scene for a date, for a kiosk that stands all year.
import type { SceneName } from '../../src/scenes/table.js';

export const HEMISPHERES = ['north', 'south'] as const;

/** From December, three months each. `winter` is Christmas, so the rest of the cold months are plain. */
const SEASONS: SceneName[] = ['plain', 'spring', 'summer', 'autumn'];
const LAST_OF_CHRISTMAS = 6;

export function sceneOn(date: Date, hemisphere: (typeof HEMISPHERES)[number]): SceneName {
  const month = date.getMonth() + 1;
  if (month === 12 || (month === 1 && date.getDate() <= LAST_OF_CHRISTMAS)) return 'winter';
  return SEASONS[(Math.floor(month / 3) + (hemisphere === 'south' ? 2 : 0)) % SEASONS.length];
}
