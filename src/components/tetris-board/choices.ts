// What a player can choose before a game.
import { html, nothing } from 'lit';
import { MODES } from '../../engine/tetris/options.js';
import type { Mode, TetrisGame } from '../../engine/tetris/types.js';
import type { Post } from '../shared/play/life.js';
import { choice, type Settings } from '../shared/play/settings.js';
import type { Scene } from '../shared/ui/scene.js';
import { fresh, picker } from '../shared/ui/widgets.js';

export function chosenOptions(settings: Settings): { mode: Mode } {
  return { mode: choice(settings, 'tetris.mode', MODES, MODES[0]) };
}

export function renderPickers({ life, wording: { t } }: Scene<TetrisGame>, post: Post<TetrisGame>): unknown {
  const choices = MODES.map((mode): [Mode, string] => [mode, t(mode)]);
  const choose = (mode: Mode): void => post({ kind: 'settings', values: { 'tetris.mode': mode } });
  return [
    'mode' in life.order.options
      ? nothing
      : picker('mode', t('mode'), choices, chosenOptions(life.settings).mode, choose),
    html`<p class="summary">${fresh(t(`${life.session.state.options.mode}Goal`))}</p>`,
  ];
}
