import type { GameDefinition } from '../../shell/game-definition.js';
import { engineEventsOf } from '../../shell/state/events.js';
import { tetrisEnglish } from '../tetris-board/english.js';
import { PAD_ACTIONS } from '../tetris-board/input/pad-actions.js';
import { readPalette } from '../tetris-board/palette.js';
import { MatchBoard } from './board.js';
import { chosenOptions } from './choices.js';
import { PANELS, SOUNDTRACK } from './chunks.js';
import { matchEnglish } from './english.js';
import { nextRound, outcomeOf, roundRules, type RoundGame } from './rounds.js';
import { scorekeeper } from './scorekeeper.js';
import { speechOf } from './speech.js';

export const definition: Omit<GameDefinition<RoundGame>, 'optionNames'> = {
  rules: roundRules,
  checkAttributes: ({ palette }) => void readPalette(palette, 'tinsel'),
  chosenOptions,
  isRealTime: true,
  isFixed: (given) => 'seed' in given,
  opensWithCountdown: () => true,
  nextRound,
  outcomeOf,
  isMilestone: (update) => engineEventsOf(update).some(({ type }) => type === 'lock'),
  scorekeeper,
  english: { ...tetrisEnglish, ...matchEnglish },
  title: 'matchTitle',
  speechOf,
  panels: PANELS,
  soundtrack: SOUNDTRACK,
  padActions: PAD_ACTIONS,
  playArea: '.interactive, .playing .stage',
  createBoard: (ports) => new MatchBoard(ports),
};
