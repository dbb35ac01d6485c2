// The well and what stands beside it. It is drawn again only when a piece locks or a figure changes.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { formatTime } from '../../browser/clock.js';
import { PREVIEWS } from '../../engine/tetris/lifecycle.js';
import { cellsOf } from '../../engine/tetris/pieces.js';
import { GOAL_ROWS } from '../../engine/tetris/scoring.js';
import { ULTRA_MS } from '../../engine/tetris/timing.js';
import type { Piece, PieceType, TetrisEvent, TetrisGame } from '../../engine/tetris/types.js';
import type { Cabinet } from '../shared/cabinet.js';
import { figure } from '../shared/views/widgets.js';
import { fieldBlocks, outlinePath, previewBlocks, renderBlocks } from './block-art.js';
import type { Gestures } from './gestures.js';
import { calloutsOf } from './speech.js';

const DANGER_HEIGHT = 16;
/** What stands in an empty well before the first game, from the floor up. */
const SHOWCASE = ['JJJOOLLLT.', 'JSSOOLZTT.', 'SSIIIIZZT.', 'LL.....Z..', 'L.........'];

export interface FieldExtras {
  /** The events of the last lock, and of the last one that scored. */
  lastLock: TetrisEvent[];
  lastScore: TetrisEvent[];
  suggestion?: Piece;
  showsMarks: boolean;
  gestures: Gestures;
}

function renderPreview(type?: PieceType | null): TemplateResult {
  return html`<svg viewBox="-2.2 -1.3 4.4 2.6" aria-hidden="true">
    ${guard([type], () => (type ? renderBlocks(previewBlocks(type)) : nothing))}
  </svg>`;
}

function renderEffect(event: TetrisEvent): unknown {
  const area = (left: number, width: number, bottom: number, height: number): string =>
    `--_left:${left};--_width:${width};--_bottom:${bottom};--_height:${height}`;
  if (event.type === 'clear')
    return event.rows.map((y) => html`<i class="flash" .style=${area(0, 10, y, 1)}></i>`);
  if (event.type !== 'lock' || !event.dropped) return nothing;
  const columns = event.cells.map(([x]) => x);
  const left = Math.min(...columns);
  return html`<i
    class="trail ${event.piece}"
    .style=${area(left, Math.max(...columns) - left + 1, event.cells[3][1], Math.min(9, event.dropped))}
  ></i>`;
}

function renderFigures({ game, wording }: Cabinet<TetrisGame>): TemplateResult {
  const { t, number } = wording;
  const { score, lines, level, pieces, elapsed, options } = game.state;
  const { mode } = options;
  const isRace = mode === 'sprint' || mode === 'ultra';
  const time = mode === 'ultra' ? formatTime(ULTRA_MS - elapsed + 999) : formatTime(elapsed);
  return html`<dl class="figures" part="figures">
    ${figure('score', t('score'), number(score))}
    ${figure('lines', t('lines'), mode === 'sprint' ? `${number(lines)}/${number(GOAL_ROWS.sprint)}` : number(lines))}
    ${isRace ? figure('pace', t('pace'), number(elapsed ? (1000 * pieces) / elapsed : 0)) : figure('level', t('level'), number(level))}
    ${figure('pieces', t('pieces'), number(pieces))} ${figure('time', t('time'), time)}
  </dl>`;
}

export function renderField(
  cabinet: Cabinet<TetrisGame>,
  { lastLock, lastScore, suggestion, showsMarks, gestures }: FieldExtras,
): TemplateResult {
  const { game, wording, title, attention } = cabinet;
  const { t } = wording;
  const { state, status } = game;
  const { rules } = state.options;
  const isWaiting = status === 'ready' && !attention.countdown;
  const field = isWaiting && !state.field.length ? SHOWCASE : state.field;
  const next = state.upcoming.slice(0, PREVIEWS[rules]);
  const flags = [
    rules,
    showsMarks && 'marked',
    state.status !== 'playing' && 'ended',
    field.length >= DANGER_HEIGHT && 'danger',
  ];

  return html`<div
    class="stage ${flags.filter(Boolean).join(' ')}"
    @pointerdown=${gestures}
    @pointermove=${gestures}
    @pointerup=${gestures}
    @pointercancel=${gestures}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    <div class="table">
      <div
        class="field"
        part="field"
        role="application"
        aria-label=${title}
        aria-description=${t('tetrisRules')}
        tabindex="0"
      >
        <div class="well" part="well"></div>
        <svg class="stack" viewBox="0 -22 10 22" aria-hidden="true">
          ${guard([field], () => renderBlocks(fieldBlocks(field)))}
          <path
            class="suggestion"
            d=${suggestion ? outlinePath(cellsOf(suggestion).map(([x, y]) => [x, -y - 1, ''])) : nothing}
          />
        </svg>
        <div class="mover ghost">
          <svg viewBox="-2 -2 4 4" aria-hidden="true"><path /></svg>
        </div>
        <div class="mover piece"><svg viewBox="-2 -2 4 4" aria-hidden="true"></svg></div>
        ${guard([lastLock], () => keyed(lastLock, lastLock.map(renderEffect)))}
        ${guard([lastScore], () =>
          lastScore.length
            ? keyed(
                lastScore,
                html`<div class="callout" part="callout" aria-hidden="true">
                  ${calloutsOf(wording, lastScore).map((text) => html`<b>${text}</b>`)}
                </div>`,
              )
            : nothing,
        )}
      </div>
      <div
        class="tray hold ${state.holdUsed ? 'used' : ''}"
        part="hold"
        role="img"
        aria-label="${t('hold')}: ${state.hold ?? '–'}"
      >
        <span>${t('hold')}</span>${renderPreview(state.hold)}
      </div>
      <div class="tray next" part="next" role="img" aria-label="${t('next')}: ${next.join(', ')}">
        <span>${t('next')}</span>${next.map(renderPreview)}
      </div>
      ${renderFigures(cabinet)}
    </div>
  </div>`;
}
