// The well and what stands beside it.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { formatTime } from '../../../browser/clock.js';
import { PREVIEWS } from '../../../engine/tetris/lifecycle.js';
import { cellsOf } from '../../../engine/tetris/pieces.js';
import { garbageLeft } from '../../../engine/tetris/garbage.js';
import { MODES } from '../../../engine/tetris/modes.js';
import type {
  Field,
  Piece,
  PieceType,
  TetrisCommand,
  TetrisEvent,
  TetrisGame,
  TetrisState,
} from '../../../engine/tetris/types.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { isRacing } from '../../../shell/state/state.js';
import { inset } from '../../../shell/ui/redraw.js';
import type { InsetData, ViewData } from '../../../shell/ui/view-data.js';
import { emsOf, figure, replaceText, RIVAL } from '../../../shell/ui/widgets.js';
import { outlinePath, previewBlocks, renderBlocks } from './block-art.js';
import { rowsShown } from './crop.js';
import { renderGoal } from './goal.js';
import { calloutsOf, describeGoal } from '../speech.js';

export const DANGER_HEIGHT = 16;

/** Every lock shows several, so each is worked out once. */
const previews: Partial<Record<PieceType, TemplateResult>> = {};

export interface FieldViewState {
  /** The events of the last lock that scored. */
  lastScore: TetrisEvent[];
  /** Kept here, so that a lock which doesn't change it draws only the insets. */
  stack?: 'bare' | 'danger';
  suggestion?: Piece;
  /** A hint has found that the exercise can't be solved from here. */
  isStuck?: boolean;
  /** The commands of a hint for a spin or a tuck, and the state that they start from. */
  hintKeys?: { from: TetrisState; commands: TetrisCommand[] };
}

export interface FieldExtras {
  showsMarks: boolean;
  palette: string;
  gestures: EventListenerObject;
  coach: unknown;
  /** What an exercise draws over the stack, and the earlier field that it shows in place of the game's. */
  marks: unknown;
  pastField?: Field;
  press: () => void;
}

function renderLabel(label: string): TemplateResult {
  return html`<span .style=${`--_ems:${emsOf(label)}`}>${label}</span>`;
}

/** The box around it keeps a new picture from laying out the whole frame, as it would in a grid. */
function renderPreview(type?: PieceType | null): TemplateResult {
  return html`<i
    ><svg viewBox="-2.2 -1.3 4.4 2.6" aria-hidden="true">
      ${type ? (previews[type] ??= renderBlocks(previewBlocks(type))) : nothing}
    </svg></i
  >`;
}

function renderFlashes(event: TetrisEvent): unknown {
  return event.type === 'clear'
    ? event.rows.map((y) => html`<i class="flash" .style=${`--_bottom:${y}`}></i>`)
    : nothing;
}

export function rowsCleared({ options, field, lines }: TetrisState, { number }: Translator): string {
  const { garbageRows, goalRows, isRace } = MODES[options.mode];
  if (garbageRows) return `${number(garbageRows - garbageLeft(field))}/${number(garbageRows)}`;
  return isRace && goalRows < Infinity ? `${number(lines)}/${number(goalRows)}` : number(lines);
}

function renderFigures(game: TetrisState, translator: Translator): TemplateResult {
  const { t, number } = translator;
  const { score, level, pieces, elapsed, options } = game;
  const { isRace, timeLimit } = MODES[options.mode];
  const time = formatTime(timeLimit < Infinity ? timeLimit - elapsed + 999 : elapsed);
  return html`<dl class="figures" part="figures">
    ${figure('score', t('score'), number(score))}
    ${figure('lines', t('lines'), rowsCleared(game, translator))}
    ${isRace ? figure('pace', t('pace'), number(elapsed ? (1000 * pieces) / elapsed : 0)) : figure('level', t('level'), number(level))}
    ${figure('pieces', t('pieces'), number(pieces))} ${figure('time', t('time'), time)}
  </dl>`;
}

/** The stack and the piece, which their own views fill in, and the `effects` over them. */
export function renderLayers(
  rows: number,
  effects: unknown,
  marks?: unknown,
  suggestion?: Piece,
): TemplateResult {
  const height = rows + 2;
  return html`<svg class="stack" viewBox="0 ${-height} 10 ${height}" aria-hidden="true">
      <g></g>
      ${marks}
      <path
        class="suggestion"
        d=${suggestion ? outlinePath(cellsOf(suggestion).map(([x, y]) => [x, -y - 1, ''])) : nothing}
      />
    </svg>
    <div class="overlay" aria-hidden="true">
      <i class="trail"></i>
      <div class="piece">
        <svg viewBox="-2 -2 4 4"><path /></svg><svg viewBox="-2 -2 4 4"></svg>
      </div>
    </div>
    <div class="overlay">${effects}</div>`;
}

export function renderEffects(lastScore: TetrisEvent[], words: () => string[]): unknown {
  const callout = (): TemplateResult =>
    html`<div class="callout" part="callout" aria-hidden="true">
      ${words().map((text) => html`<b>${text}</b>`)}
    </div>`;
  return guard([lastScore], () =>
    lastScore.length ? keyed(lastScore, [lastScore.map(renderFlashes), callout()]) : nothing,
  );
}

export function renderHold(game: TetrisState, { t }: Translator): TemplateResult {
  const { hold, holdUsed } = game;
  return html`<div
    class="tray hold ${holdUsed ? 'used' : ''}"
    part="hold"
    role="img"
    aria-label="${t('hold')}: ${hold ?? '–'}"
  >
    ${renderLabel(t('hold'))}${renderPreview(hold)}
  </div>`;
}

export function renderNext(game: TetrisState, { t }: Translator): TemplateResult {
  const { upcoming, options } = game;
  const next = upcoming.slice(0, PREVIEWS[options.rules]);
  const unseen = options.goal ? upcoming.length - next.length : 0;
  return html`<div class="tray next" part="next" role="img" aria-label="${t('next')}: ${next.join(', ')}">
    ${renderLabel(t('next'))}${next.map(renderPreview)}${next.length ? nothing : renderPreview()}${unseen ? html`<span>${replaceText(`+${unseen}`)}</span>` : nothing}
  </div>`;
}

function insetOf(template: (game: TetrisState, translator: Translator) => unknown): unknown {
  return inset(({ state, translator }: InsetData<TetrisGame>) => template(state.session.game, translator));
}

function renderLastScore({
  translator,
  viewState: { lastScore },
}: InsetData<TetrisGame> & { viewState: FieldViewState }): unknown {
  return renderEffects(lastScore, () => calloutsOf(translator, lastScore));
}

export function stackOf({ length }: Field): FieldViewState['stack'] {
  return length >= DANGER_HEIGHT ? 'danger' : length ? undefined : 'bare';
}

export function renderField(
  { state, translator, title }: ViewData<TetrisGame>,
  viewState: FieldViewState,
  { showsMarks, palette, gestures, coach, marks, pastField, press }: FieldExtras,
): TemplateResult {
  const { game } = state.session;
  const goal = describeGoal(translator, game.options);
  const rows = rowsShown(game, pastField);
  const flags = [
    game.options.rules,
    palette,
    showsMarks && 'marked',
    goal && 'exercise',
    viewState.isStuck && 'stuck',
    pastField && 'reviewing',
    (viewState.stack === 'danger' || !goal) && viewState.stack,
    game.status !== 'playing' && 'ended',
  ];

  // The coach is drawn before the pieces, so that it never hides the one that it teaches.
  return html`<div
    class="stage ${flags.filter(Boolean).join(' ')}"
    @pointerdown=${gestures}
    @pointermove=${gestures}
    @pointerup=${gestures}
    @pointercancel=${gestures}
    @click=${press}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${goal ? renderGoal(translator, goal, state.identity.isGuest || state.session.playback ? undefined : state.drill) : nothing}
    <div class="table" .style=${`--_rows:${rows}`}>
      <div
        class="field"
        part="field"
        role="application"
        aria-label=${title}
        aria-description=${goal || translator.t('tetrisRules')}
        tabindex="0"
      >
        <div class="well" part="well"></div>
        ${coach} ${renderLayers(rows, inset(renderLastScore), marks, viewState.suggestion)}
      </div>
      ${insetOf(renderHold)} ${insetOf(renderNext)} ${goal ? nothing : insetOf(renderFigures)}
      ${isRacing(state) ? RIVAL : nothing}
    </div>
  </div>`;
}
