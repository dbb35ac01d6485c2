import { tetrisRules } from '../../engine/tetris/rules.js';
import type { TetrisGame } from '../../engine/tetris/types.js';
import type { GameDefinition } from '../shared/game-definition.js';
import { TetrisBoardView } from './board.js';
import { chosenOptions } from './choices.js';
import { tetrisEnglish } from './english.js';
import { checkDefaults } from './input/handling.js';
import { effectOf, TUNE } from './music.js';
import { scorekeeper } from './scorekeeper.js';
import { speechOf } from './speech.js';

export const definition: GameDefinition<TetrisGame> = {
  rules: tetrisRules,
  optionNames: ['seed', 'rules', 'mode', 'level', 'field', 'queue'],
  propertyNames: ['handling', 'keyBindings'],
  checkAttributes: checkDefaults,
  chosenOptions,
  isRealTime: true,
  opensWithCountdown: ({ options }) => options.mode === 'sprint' || options.mode === 'ultra',
  isMilestone: ({ before, life }) => life.session.state.pieces !== before.session.state.pieces,
  scorekeeper,
  english: tetrisEnglish,
  title: 'tetrisTitle',
  speechOf,
  music: TUNE,
  effectOf,
  padActions: {
    left: 'left',
    right: 'right',
    down: 'softDrop',
    up: 'hardDrop',
    a: 'cw',
    b: 'ccw',
    x: 'hold',
    y: 'half',
    shoulder: 'hold',
    select: 'hint',
  },
  playArea: '.in-hand, .playing .stage',
  drawnFrom: ({ field, score, hold, holdUsed }) => [field, score, hold, holdUsed],
  createBoard: (ports) => new TetrisBoardView(ports),
};
