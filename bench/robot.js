import { hashText, Random } from '#lib/engine/random.js';
import { PIECE_TYPES, SHAPES } from '#lib/engine/tetris/pieces.js';
import { survey, survivalMoveValue } from '#lib/engine/tetris/robot/evaluator.js';
import { paceOf, plan } from '#lib/engine/tetris/robot/planner.js';
import { dropped, fitsStack, land } from '#lib/engine/tetris/robot/stack.js';
import { watchRobot } from '../test/support/record.js';
import { mean, report, round } from './measure.js';

const STACKER = {
  pace: paceOf,
  moves(state) {
    const commands = plan(state)?.commands ?? [];
    return commands.slice(0, commands.findIndex(({ type }) => type !== 'soft-drop') + 1);
  },
};
const difficultShare = (games) =>
  mean(games.map(({ rowsByFours, rowsBySpins }) => rowsByFours + rowsBySpins)) /
  mean(games.map(({ lines }) => lines));

const marathons = Array.from({ length: 100 }, (_, seed) => watchRobot({ seed: `${seed}` }, Infinity));
const won = marathons.filter(({ status }) => status === 'won').length;
report('Marathons finished at the visible pace', `${won} of 100`, '100', won === 100);
report(
  'Rows from T-spins and quads in them',
  `${round(100 * difficultShare(marathons))}%`,
  'at least half',
  difficultShare(marathons) >= 0.5,
);

const score = (games) => Math.round(mean(games.map((game) => game.score)));
const stacked = Array.from({ length: 100 }, (_, seed) => watchRobot({ seed: `${seed}` }, Infinity, STACKER));
report(
  'Their mean score, beside stacking for quads',
  `${score(marathons)} against ${score(stacked)}`,
  'more',
  score(marathons) > score(stacked),
);

const endless = watchRobot({ seed: 'endless', mode: 'endless' }, 100_000);
report(
  'Pieces of endless survived at the visible pace',
  `${endless.pieces}, ${round(100 * difficultShare([endless]))}% of rows by T-spins and quads`,
  '100,000',
  endless.status === 'playing',
);

// The published benchmark: 10 × 10, uniform pieces, no preview or hold, and straight drops.
const SIZE = 10;
const PLACEMENTS = PIECE_TYPES.map((type) =>
  SHAPES[type]
    .slice(0, type === 'O' ? 1 : 'ISZ'.includes(type) ? 2 : 4)
    .flatMap((_, rotation) =>
      Array.from({ length: SIZE + 2 }, (_, x) => ({ type, rotation, x: x - 2, y: 2 * SIZE })),
    )
    .filter((piece) => fitsStack([], piece)),
);

function rowsSurvived(seed) {
  const random = new Random(hashText(seed));
  for (let stack = [], rows = 0; ;) {
    let best;
    let bestValue = -Infinity;
    for (const piece of random.pick(PLACEMENTS)) {
      const landing = land(stack, dropped(stack, piece));
      const value =
        landing.stack.length > SIZE ? -Infinity : survivalMoveValue(landing) + survey(landing.stack).value;
      if (value > bestValue) [best, bestValue] = [landing, value];
    }
    if (!best) return rows;
    stack = best.stack;
    rows += best.cleared;
  }
}

const games = Array.from({ length: 500 }, (_, seed) => rowsSurvived(`${seed}`));
const margin = 1.96 * Math.sqrt(mean(games.map((rows) => (rows - mean(games)) ** 2)) / games.length);
report(
  'Mean rows on the 10 × 10 benchmark, 500 games',
  `${Math.round(mean(games))} ± ${Math.round(margin)}`,
  'at least 5,000',
  mean(games) >= 5000,
);
