import { PLAYERS } from '../../../engine/match/step.js';
import { hasTouch } from '../../../shell/inputs/devices.js';
import { shows } from '../../../shell/state/state.js';
import type { Help, ViewData } from '../../../shell/ui/view-data.js';
import { renderLesson } from '../../tetris-board/dialogs/help.js';
import { controlsOf } from '../../tetris-board/input/handling.js';
import { OWN_ACTIONS } from '../input/match-input.js';
import { keyOf, MOVES } from '../input/shared-keyboard.js';
import { numberedName } from '../names.js';
import { isAgainstRobot, type RoundGame } from '../rounds.js';

function keysOf({ state, translator }: ViewData<RoundGame>): Help['keys'] {
  const { t } = translator;
  if (isAgainstRobot(state.session.game))
    return OWN_ACTIONS.filter(
      (action) => shows(state, 'play') || (action !== 'pause' && action !== 'restart'),
    ).map((action) => [t(action), controlsOf(state).keysOf(action)]);
  return PLAYERS.flatMap((player) =>
    MOVES.map((move): Help['keys'][0] => [
      `${numberedName(translator, player)}: ${t(move)}`,
      [keyOf(state.settings, { player, move })],
    ]),
  );
}

export function helpOf(view: ViewData<RoundGame>): Help {
  const { t } = view.translator;
  return {
    lesson: renderLesson(hasTouch(view.state.config)),
    rules: t('matchRules'),
    touch: t('tetrisPointer'),
    keys: keysOf(view),
    pad: t('tetrisPad'),
  };
}
