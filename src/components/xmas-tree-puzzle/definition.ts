import { hashText } from '../../engine/random.js';
import { sortKeyFor } from '../../engine/ranking/ranking.js';
import { formatId } from '../../engine/tree/net-id.js';
import { treeRanking } from '../../engine/tree/ranking.js';
import { createTreeRules } from '../../engine/tree/rules.js';
import type { TreeGame } from '../../engine/tree/types.js';
import type { GameDefinition } from '../../shell/game-definition.js';
import { TreeBoard } from './board.js';
import { chosenOptions, fitsBox, isFixed } from './choices.js';
import { treeEnglish } from './english.js';
import { powerFactsOf } from './facts.js';
import { PANELS, ROBOT, SOUNDTRACK } from './chunks.js';
import { scorekeeper } from './scorekeeper.js';
import { speechOf } from './speech.js';
import { has } from '../../shell/state/events.js';

const MOST_TILES = 2600;

export const definition: Omit<GameDefinition<TreeGame>, 'optionNames'> = {
  rules: createTreeRules(MOST_TILES),
  standIn: { rows: 3 },
  chosenOptions,
  fitsBox,
  isRealTime: false,
  isFixed,
  // A friend's puzzle has no seed, and of the host's own only one from `puzzle` has none.
  isUnmarkedGuest: ({ options }, given) => !options.seed && !('puzzle' in given),
  fingerprintOf: ({ grid, start }) => `tree/${hashText(formatId(grid, start)).toString(36)}`,
  rankOf: (game) => sortKeyFor(treeRanking, game),
  showsAnswer: ({ type }) => type === 'solve',
  factsOf: powerFactsOf,
  isMilestone: (update) => has(update, 'moved'),
  scorekeeper,
  english: treeEnglish,
  title: 'treeTitle',
  speechOf,
  panels: PANELS,
  robot: ROBOT,
  soundtrack: SOUNDTRACK,
  padActions: {
    left: 'left',
    right: 'right',
    up: 'up',
    down: 'down',
    a: 'cw',
    b: 'ccw',
    x: 'lock',
    y: 'hint',
    shoulder: 'undo',
    select: 'nextStep',
  },
  playArea: '.playing .tiles, :is(.playing, .replaying) .zoomed',
  createBoard: (ports) => new TreeBoard(ports),
};
