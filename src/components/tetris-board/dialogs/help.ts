import { html, svg, type TemplateResult } from 'lit';
import type { TetrisGame } from '../../../engine/tetris/types.js';
import { hasTouch } from '../../../shell/inputs/devices.js';
import type { Help, ViewData } from '../../../shell/ui/view-data.js';
import { HAND } from '../../../shell/ui/widgets.js';
import { ACTIONS, controlsOf } from '../input/handling.js';
import { isOffered } from '../features.js';
import { pieceBlocks, renderBlocks, type Block } from '../view/block-art.js';

const LESSON_STACK: Block[] = ['JJJ...OO', 'SSJJ.LOO'].flatMap((row, y) =>
  [...row].flatMap((kind, x): Block[] => (kind === '.' ? [] : [[x, y + 3, kind]])),
);

/** A piece that is moved, turned and dropped, and fills two rows. */
export function renderLesson(byTouch: boolean): TemplateResult {
  return html`<svg class="lesson" viewBox="-.6 -.3 9.2 5.5" aria-hidden="true">
    ${renderBlocks(LESSON_STACK)}
    <g class="dropped"><g class="turned">${renderBlocks(pieceBlocks('T'), true)}</g></g>
    <rect class="filled" y="3" width="8" height="2" />
    ${byTouch ? svg`<g class="dragging"><g transform="scale(.09)">${HAND}</g></g>` : ''}
  </svg>`;
}

export function helpOf({ state, translator: { t } }: ViewData<TetrisGame>): Help {
  return {
    lesson: renderLesson(hasTouch(state.config)),
    rules: t('tetrisRules'),
    touch: t('tetrisPointer'),
    keys: ACTIONS.filter((action) => isOffered(state, action)).map((action) => [
      t(action),
      controlsOf(state).keysOf(action),
    ]),
    pad: t('tetrisPad'),
  };
}
