import { OPENER, QUIZ, SLOT } from '../test/support/fumens.js';
import { compareLoading } from './loading.js';

const diagrams = Array.from(
  { length: 200 },
  (_, index) => `<tetris-diagram fumen="${[OPENER, QUIZ, SLOT][index % 3]}"></tetris-diagram>`,
);
await compareLoading(
  'Loading 200 diagrams, beside 24 boards',
  { script: 'tetris-diagram.js', body: diagrams.join(' ') },
  { script: 'tetris-board.js', body: '<tetris-board></tetris-board>'.repeat(24) },
);
