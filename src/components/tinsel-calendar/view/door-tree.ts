// The puzzle behind a door.
import { html, nothing, type TemplateResult } from 'lit';
import { matches } from '../../../browser/presence.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { shows } from '../../../shell/state/state.js';
import type { Look } from '../../../shell/ui/look.js';
import type { CalendarConfig } from '../config.js';
import { puzzleFor } from '../puzzles.js';
import { doorBodyOf } from './door-body.js';

export interface DoorTreeView {
  calendar: CalendarConfig;
  /** The host's own, if they have set any. */
  controls?: string;
  translator: Translator;
  look: Look;
}

/** An empty backdrop takes the tree's landscape away, so that the calendar's own backdrop shows through. */
const SEE_THROUGH = html`<i slot="backdrop"></i>`;

export function renderTree(
  { calendar, controls, translator, look }: DoorTreeView,
  door: number,
  isAgain?: boolean,
): TemplateResult {
  const { config } = calendar;
  const { seed, shape, rows, difficulty } = puzzleFor(calendar, door);
  const usual = `play hint sound settings challenge ${matches('(any-pointer: coarse)') ? 'touch' : ''}`;
  return html`<xmas-tree-puzzle
    id="door-${door}"
    data-any-query
    seed=${seed ?? nothing}
    shape=${shape ?? nothing}
    rows=${rows ?? nothing}
    difficulty=${difficulty ?? nothing}
    .doorBody=${doorBodyOf({ shape, rows }, config.scene === 'winter')}
    label=${translator.t('door', { door })}
    theme=${look.theme}
    scene=${config.scene}
    storage=${config.storage ?? 'off'}
    .controls=${controls ?? usual}
    ?autostart=${isAgain === true || !shows(calendar, 'play')}
    >${look.backdrop === 'none' ? nothing : SEE_THROUGH}<slot name="door-${door}" slot="won"></slot
  ></xmas-tree-puzzle>`;
}
