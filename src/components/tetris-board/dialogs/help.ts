import { nothing } from 'lit';
import type { TetrisGame } from '../../../engine/tetris/types.js';
import { allowsUndo } from '../../../engine/tetris/undo.js';
import { hasMouse, hasTouch } from '../../shared/input/devices.js';
import { coaches, shows, type Life } from '../../shared/play/life.js';
import { keyLabels } from '../../shared/ui/key-labels.js';
import type { Help, Scene } from '../../shared/ui/scene.js';
import { ACTIONS, controlsOf, type Action } from '../input/handling.js';
import { renderCoach, renderLesson } from '../view/scenery.js';

/** Whether the host has left this action in the game. */
export function isOffered(life: Life<TetrisGame>, action: Action): boolean {
  if (action === 'undo') return allowsUndo(life.session.state.options);
  if (action === 'hint') return shows(life, 'hint');
  return (action !== 'restart' && action !== 'pause') || shows(life, 'play');
}

export function helpOf({ life, wording: { t } }: Scene<TetrisGame>): Help {
  return {
    lesson: renderLesson(hasTouch(life.setup)),
    rules: t('tetrisRules'),
    touch: t('tetrisPointer'),
    keys: ACTIONS.filter((action) => isOffered(life, action)).map((action) => [
      t(action),
      controlsOf(life).keysOf(action),
    ]),
    pad: t('tetrisPad'),
  };
}

export function coachOf({ life, wording }: Scene<TetrisGame>): unknown {
  // A cropped well has no room for it.
  if (!coaches(life) || life.session.state.options.goal) return nothing;
  const first = (action: Action): string =>
    keyLabels(wording, life.settings, controlsOf(life).keysOf(action).slice(0, 1));
  return renderCoach(
    hasMouse(life.setup) ? [`${first('left')} ${first('right')}`, first('cw'), first('hardDrop')] : undefined,
  );
}
