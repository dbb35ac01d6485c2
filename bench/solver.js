// The robot on exercises made by chance. Each solution is played through the engine.
import { tetris } from '#lib/engine/index.js';
import { adviceFor } from '#lib/engine/tetris/robot/index.js';
import { followRobot, perfectClear, tSpin } from '../test/support/exercises.js';
import { median, percentile, report, round, timeOf } from './measure.js';

const EXERCISES = 300;
const KINDS = [
  ['four-row perfect clears', 7, (seed) => perfectClear(seed, seed % 2 ? 7 : 4 + (seed % 3))],
  ['T-spins', 3, (seed) => tSpin(seed, seed % 2 ? 3 : 1 + ((seed / 2) % 2))],
];

const slices = [];
for (const [name, pieces, make] of KINDS) {
  const verdicts = Array.from({ length: EXERCISES }, (_, seed) => {
    const state = tetris.create(make(seed));
    let [advice, time] = [undefined, 0];
    while (!advice) {
      slices.push(timeOf(() => (advice = adviceFor(state))));
      time += slices.at(-1);
    }
    return { advice, time, end: followRobot(state) };
  });
  const found = verdicts
    .filter(({ end }) => end.status === 'won' && end.pieces <= pieces)
    .map(({ time }) => time);
  const failed = verdicts.filter(({ advice, end }) => advice !== 'impossible' && end.status !== 'won').length;
  const slowest = Math.max(...found);
  report(
    `Finding ${found.length} ${name} of up to ${pieces} pieces`,
    `median ${round(median(found))} ms, slowest ${round(slowest)} ms, ${failed} without a verdict`,
    'under 1000 ms',
    slowest < 1000 && !failed,
  );
  report('The slowest verdict of any kind', `${round(Math.max(...verdicts.map(({ time }) => time)))} ms`);
}
report('One slice of thought, 99th percentile', `${round(percentile(slices, 0.99))} ms`);
