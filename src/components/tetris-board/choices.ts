// What a player can choose before a game.
import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_MODE, EXERCISE_MODE, MODE_NAMES, MODES, type Mode } from '../../engine/tetris/modes.js';
import type { TetrisGame } from '../../engine/tetris/types.js';
import type { Attributes } from '../../shell/state/game-request.js';
import type { Post } from '../../shell/state/messages.js';
import { choice, type Settings } from '../../shell/state/settings.js';
import type { ViewData } from '../../shell/ui/view-data.js';
import { replaceText, picker } from '../../shell/ui/widgets.js';

/** A mode that brings its own field can't go with the host's. */
function modesFor(given: Attributes): readonly Mode[] {
  return MODE_NAMES.filter((mode) => !MODES[mode].garbageRows || !('field' in given));
}

export function hasChoices({ options }: { options: Attributes }): boolean {
  return !('mode' in options || 'goal' in options);
}

export function chosenOptions(settings: Settings, given: Attributes = {}): { mode: Mode } {
  if ('goal' in given) return { mode: EXERCISE_MODE };
  return { mode: choice(settings, 'tetris.mode', modesFor(given), DEFAULT_MODE) };
}

export function renderModeGoal({ state, translator: { t } }: ViewData<TetrisGame>): TemplateResult {
  return html`<p class="summary">${replaceText(t(`${state.session.game.options.mode}Goal`))}</p>`;
}

export function renderPickers(view: ViewData<TetrisGame>, post: Post<TetrisGame>): unknown {
  const { state } = view;
  const { t } = view.translator;
  if ('goal' in state.request.options) return nothing;
  const choices = modesFor(state.request.options).map((mode): [Mode, string] => [mode, t(mode)]);
  const choose = (mode: Mode): void => post({ kind: 'settings', values: { 'tetris.mode': mode } });
  return [
    'mode' in state.request.options
      ? nothing
      : picker('mode', t('mode'), choices, chosenOptions(state.settings, state.request.options).mode, choose),
    renderModeGoal(view),
  ];
}
