import { formatTime } from '../../../browser/clock.js';
import type { Measure } from '../../../engine/ranking/ranking.js';
import type { Translator } from '../../../shell/i18n/translator.js';

export function formatValue({ number }: Translator, measure: Measure, value: number): string {
  return measure === 'time' ? formatTime(value, true) : number(value);
}
