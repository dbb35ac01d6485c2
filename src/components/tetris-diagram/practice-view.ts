import { html, nothing, type TemplateResult } from 'lit';
import type { Diagram } from './diagram.js';
import type { Exercise } from './practice.js';

/** The board's height for a stack of five rows or fewer, and what each further row adds. */
const LEAST_HEIGHT_PX = 440;
const ROW_PX = 22;

export function renderBoard(
  { goal, field, queue, hold, target }: Exercise,
  { rows, theme, palette, label }: Diagram,
): TemplateResult {
  return html`<tetris-board
    id="practice"
    class="board"
    part="board"
    autostart
    controls="play touch hint autoplay settings"
    goal=${goal}
    field=${field || nothing}
    queue=${queue}
    hold=${hold || nothing}
    target=${target || nothing}
    theme=${theme}
    palette=${palette}
    label=${label || nothing}
    .style=${`--_height:${LEAST_HEIGHT_PX + ROW_PX * Math.max(0, rows - 5)}px`}
  ></tetris-board>`;
}
