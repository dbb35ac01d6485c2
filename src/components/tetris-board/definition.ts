import { optionError } from '../../engine/errors.js';
import { sortKeyFor } from '../../engine/ranking/ranking.js';
import { exerciseIdOf, positionIdOf } from '../../engine/tetris/identity.js';
import { isPattern } from '../../engine/tetris/queue.js';
import { MODES } from '../../engine/tetris/modes.js';
import { tetrisRanking } from '../../engine/tetris/ranking.js';
import { tetrisRules } from '../../engine/tetris/rules.js';
import type { TetrisGame } from '../../engine/tetris/types.js';
import { isGiven } from '../../engine/typed-text.js';
import type { GameDefinition } from '../../shell/game-definition.js';
import { WellBoard } from './board.js';
import { chosenOptions } from './choices.js';
import { tetrisEnglish } from './english.js';
import { checkDefaults } from './input/handling.js';
import { PAD_ACTIONS } from './input/pad-actions.js';
import { readPalette } from './palette.js';
import { PANELS, ROBOT, SOUNDTRACK } from './chunks.js';
import { scorekeeper } from './scorekeeper.js';
import { speechOf } from './speech.js';
import { readStreak } from './streak.js';
import { finesseFactsOf } from './tally.js';
import { engineEventsOf } from '../../shell/state/events.js';

export const definition: Omit<GameDefinition<TetrisGame>, 'optionNames'> = {
  rules: tetrisRules,
  checkAttributes(attributes) {
    checkDefaults(attributes);
    if (readStreak(attributes.streak) > 1 && !isGiven(attributes.goal))
      throw optionError('streak', attributes.streak, 'it needs a goal');
    readPalette(attributes.palette, 'tinsel');
  },
  // An exercise stands in a lesson, where a landscape would only distract.
  defaultScene: ({ goal }) => (isGiven(goal) ? 'plain' : undefined),
  chosenOptions,
  isRealTime: true,
  isFixed: (given) => 'seed' in given || 'goal' in given,
  rankOf: (game) => sortKeyFor(tetrisRanking, game),
  opensWithCountdown: ({ options }) => MODES[options.mode].isRace,
  fingerprintOf: ({ options }) => options.goal && positionIdOf(options),
  isExercise: ({ options }) => options.goal !== undefined,
  drillOf: ({ options }, attributes) =>
    options.goal && { id: exerciseIdOf(options), needed: readStreak(attributes.streak) },
  isStill: ({ options }) => !MODES[options.mode].hasGravity,
  needsDeal: ({ options }) => options.goal !== undefined && isPattern(options.queue),
  domEventsOf: (events) =>
    events.flatMap(({ type, ...detail }) =>
      type === 'clear' ? [{ type: 'game-clear', detail: structuredClone(detail) }] : [],
    ),
  factsOf: finesseFactsOf,
  isMilestone: (update) => engineEventsOf(update).some(({ type }) => type === 'lock' || type === 'undo'),
  scorekeeper,
  english: tetrisEnglish,
  title: 'tetrisTitle',
  speechOf,
  panels: PANELS,
  robot: ROBOT,
  soundtrack: SOUNDTRACK,
  padActions: PAD_ACTIONS,
  playArea: '.interactive, .playing .stage',
  createBoard: (ports) => new WellBoard(ports),
};
