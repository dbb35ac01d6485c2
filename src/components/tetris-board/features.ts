// What the board shows and allows, by the word of its host and its player.
import { nothing } from 'lit';
import { attempt } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import type { TetrisGame } from '../../engine/tetris/types.js';
import { isPattern } from '../../engine/tetris/queue.js';
import { allowsUndo } from '../../engine/tetris/undo.js';
import type { TextKey } from '../../shell/i18n/messages.js';
import { hasMouse, hasTouch } from '../../shell/inputs/devices.js';
import { setting } from '../../shell/state/settings.js';
import { isPassed, shows, showsCoach, type ElementState } from '../../shell/state/state.js';
import { keyLabels } from '../../shell/ui/key-labels.js';
import type { ViewData } from '../../shell/ui/view-data.js';
import { controlsOf, type Action } from './input/handling.js';
import { readPalette, type Palette } from './palette.js';
import { renderCoach } from './view/coach.js';
import { describeStreak } from './view/goal.js';

/** Whether the host has left this action in the game. */
export function isOffered(state: ElementState<TetrisGame>, action: Action): boolean {
  if (action === 'undo') return allowsUndo(state.session.game.options);
  if (action === 'hint') return shows(state, 'hint');
  return (action !== 'restart' && action !== 'pause') || shows(state, 'play');
}

export function showsMarks<G extends GameTypes>({ settings, config }: ElementState<G>): boolean {
  return setting(settings, 'tetris.marks', config.theme === 'contrast');
}

export function paletteOf<G extends GameTypes>({ settings, attributes }: ElementState<G>): Palette {
  const hosts = attempt(() => readPalette(attributes?.palette, 'tinsel'));
  return setting(settings, 'tetris.conventional', hosts === 'conventional') ? 'conventional' : 'tinsel';
}

export function showsPad<G extends GameTypes>(state: ElementState<G>): boolean {
  return shows(state, 'touch') && setting(state.settings, 'tetris.pad', hasTouch(state.config));
}

export function coachOf({ state, translator }: ViewData<TetrisGame>): unknown {
  // A cropped well has no room for it.
  if (!showsCoach(state) || state.session.game.options.goal) return nothing;
  const first = (action: Action): string =>
    keyLabels(translator, state.settings, controlsOf(state).keysOf(action).slice(0, 1));
  return renderCoach(
    hasMouse(state.config)
      ? [`${first('left')} ${first('right')}`, first('cw'), first('hardDrop')]
      : undefined,
  );
}

/** The last card of a demonstration, of a deal in a streak, or of one of many deals. */
export function endWordsOf({ state, translator }: ViewData<TetrisGame>): {
  heading?: string;
  again?: TextKey;
} {
  const { drill, session, identity } = state;
  const { options, status } = session.game;
  if (!drill || identity.isGuest) return {};
  const again = isPattern(options.queue) ? 'nextDeal' : undefined;
  if (status === 'won' && session.isRobotOn && !state.config.autoplay)
    return { heading: translator.t('shownHow'), again: 'yourTurn' };
  if (status !== 'won' || isPassed(state)) return { again };
  const isHelped = drill.progress.helpedGame === identity.id;
  return {
    heading: isHelped ? translator.t('streakHelped') : describeStreak(translator, drill),
    again: 'nextDeal',
  };
}
