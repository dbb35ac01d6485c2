// The figures and buttons around the board.
import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../../browser/clock.js';
import type { TreeCommand, TreeGame } from '../../../engine/tree/types.js';
import { hasTouch } from '../../../shell/inputs/devices.js';
import { setting } from '../../../shell/state/settings.js';
import { askBeforeAnswer } from '../../../shell/ui/streak-warning.js';
import type { InsetData, ViewData } from '../../../shell/ui/view-data.js';
import { button, figure, iconButton, ICONS, toggle, toolButton } from '../../../shell/ui/widgets.js';
import { countBulbs } from '../facts.js';
import { shownState } from './puzzle-art.js';
import type { ViewState } from './view-state.js';
import { isCollapsed, screenOf, shows } from '../../../shell/state/state.js';
import type { Post } from '../../../shell/state/messages.js';

const ZOOM_STEP = 1.5;
const TREE_ICONS = {
  redo: 'M15.5 5l4 4-4 4M19 9H9.5a5 5 0 0 0 0 10H14',
  reverse: 'M8 11h11v9H8zM17 7.5Q15 3.5 10.5 4T4 9.5M3 5.5l1 4 4-1',
  lock: 'M6 11h12v8.5H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  zoomIn: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.3 15.3L20 20M8 10.5h5M10.5 8v5',
  zoomOut: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.3 15.3L20 20M8 10.5h5',
};

export function send(post: Post<TreeGame>, command: TreeCommand): void {
  post({ kind: 'command', command, source: 'player' });
}

export function renderFigures({ state, translator: { t, number } }: InsetData<TreeGame>): TemplateResult {
  const shown = shownState(state.session);
  const { lit, total } = countBulbs(shown);
  return html`<dl class="figures" part="figures">
    ${setting(state.settings, 'tree.clock', true) ? figure('time', t('time'), formatTime(shown.elapsed)) : nothing}
    ${figure('moves', t('moves'), number(shown.moves))}
    ${figure('bulbs', t('bulbs'), `${number(lit)}/${number(total)}`)}
  </dl>`;
}

export function renderTools(
  { state, translator: { t } }: ViewData<TreeGame>,
  { locksOnTap, reversesTap, canUndo, canRedo }: ViewState,
  post: Post<TreeGame>,
  change: (viewState: Partial<ViewState>) => void,
): unknown {
  const hasSwitches = shows(state, 'touch');
  return [
    shows(state, 'play')
      ? [
          toolButton('undo', [t('undo')], ICONS.back, () => send(post, { type: 'undo' }), {
            disabled: !canUndo,
          }),
          toolButton('redo', [t('redo')], TREE_ICONS.redo, () => send(post, { type: 'redo' }), {
            disabled: !canRedo,
          }),
        ]
      : nothing,
    hasSwitches && !isCollapsed(state)
      ? toolButton(
          'reverse',
          [t('reverse'), t('reverseMode')],
          TREE_ICONS.reverse,
          () => change({ reversesTap: !reversesTap }),
          { pressed: reversesTap },
        )
      : nothing,
    hasSwitches
      ? toolButton(
          'lock',
          [t('lock'), t('lockMode')],
          TREE_ICONS.lock,
          () => change({ locksOnTap: !locksOnTap }),
          { pressed: locksOnTap },
        )
      : nothing,
    shows(state, 'hint')
      ? toolButton('hint', [t('hint')], ICONS.hint, () => send(post, { type: 'hint' }))
      : nothing,
  ];
}

export function renderPauseActions(
  { state, translator: { t } }: ViewData<TreeGame>,
  { reversesTap }: ViewState,
  post: Post<TreeGame>,
  change: (viewState: Partial<ViewState>) => void,
): unknown {
  const restart = (): void => {
    post({ kind: 'toggle', mayStart: false });
    send(post, { type: 'restart' });
  };
  return [
    shows(state, 'touch') && isCollapsed(state)
      ? html`<div class="wide" part="reverse">
          ${toggle(t('reverseMode'), reversesTap, (on) => change({ reversesTap: on }))}
        </div>`
      : nothing,
    shows(state, 'play')
      ? [button('restart', t('restart'), restart), button('new', t('newGame'), () => post({ kind: 'reset' }))]
      : nothing,
    shows(state, 'solve')
      ? button('solve', t('solve'), () => askBeforeAnswer(state, post, { type: 'solve' }))
      : nothing,
  ];
}

export function renderZoom(
  { state, translator: { t } }: ViewData<TreeGame>,
  viewState: ViewState,
  zoomBy: (factor: number) => void,
): unknown {
  const { canZoom, isTiny, isZoomed, opensZoomed } = viewState;
  // A board that opens zoomed needs a way out, whichever controls the host has chosen.
  const isOffered = shows(state, 'touch') || (opensZoomed && state.config.controls.length > 0);
  const isWanted = isTiny || isZoomed || (canZoom && hasTouch(state.config));
  if (!isOffered || !isWanted || !['playing', 'watching'].includes(screenOf(state))) return nothing;
  return html`<div class="zoom">
    ${iconButton('zoom-in', t('zoomIn'), TREE_ICONS.zoomIn, () => zoomBy(ZOOM_STEP))}
    ${iconButton('zoom-out', t('zoomOut'), TREE_ICONS.zoomOut, () => zoomBy(1 / ZOOM_STEP), { disabled: !isZoomed })}
  </div>`;
}
