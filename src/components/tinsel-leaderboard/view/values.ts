import { html } from 'lit';
import { formatTime } from '../../../browser/clock.js';
import type { Measure } from '../../../engine/ranking/ranking.js';
import type { Translator } from '../../../shell/i18n/translator.js';

export function renderValue({ number }: Translator, measure: Measure, value: number): unknown {
  if (measure === 'points') return number(value);
  const [clock, thousandths] = formatTime(value, true).split('.');
  return html`${clock}<small>.${thousandths}</small>`;
}
