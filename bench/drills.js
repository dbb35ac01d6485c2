// The time to deal a bag that can be solved, and to judge a placement. One placement in three is made by chance.
import { tetris } from '#lib/engine/index.js';
import { Random } from '#lib/engine/random.js';
import { findDeal } from '#lib/engine/tetris/robot/deals.js';
import { findMistake } from '#lib/engine/tetris/robot/mistakes.js';
import { DRILLS, dropAnywhere, followOnePiece, think } from '../test/support/drills.js';
import { percentile, report, round, timeOf } from './measure.js';

const DEALS = 100;
const TARGET_MS = 100;

for (const [name, drill] of Object.entries(DRILLS)) {
  const [deals, verdicts] = [[], []];
  let mistakes = 0;
  for (let seed = 0; seed < DEALS; seed++) {
    const random = new Random(seed);
    let [state, mistake] = [];
    deals.push(timeOf(() => (state = think(findDeal(tetris.create({ ...drill, seed: `${seed}` }))))));
    while (state.status === 'playing' && !mistake) {
      state = random.below(3) ? followOnePiece(state) : dropAnywhere(state, random);
      verdicts.push(timeOf(() => (mistake = think(findMistake(state)))));
      if (!mistake && state.status === 'playing' && !tetris.suggest(state).length) break;
    }
    if (mistake) mistakes++;
  }
  const [deal, verdict] = [deals, verdicts].map((times) => percentile(times, 0.95));
  report(
    name,
    `95th percentile: a deal ${round(deal)} ms, a verdict ${round(verdict)} ms (${verdicts.length} placements, ${mistakes} mistakes, slowest ${round(Math.max(...verdicts))} ms)`,
    `under ${TARGET_MS} ms`,
    deal < TARGET_MS && verdict < TARGET_MS,
  );
}
