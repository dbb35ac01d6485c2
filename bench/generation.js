import { spawnSync } from 'node:child_process';
import { tree } from 'tinsel-arcade/engine';
import { installDebianPackages } from '../scripts/install.js';
import { findProgram } from '../scripts/lib/browser.js';
import { cpuOf, median, percentile, report, reportRatio, round, timeOf } from './measure.js';

if (!findProgram('sgt-net')) await installDebianPackages(['sgt-puzzles']);

function netCpu(shape, count) {
  const script = 'TIMEFORMAT="%3U %3S"; time "$0" --generate "$1" "$2" > /dev/null';
  const [user, system] = spawnSync('bash', ['-c', script, findProgram('sgt-net'), count, shape], {
    encoding: 'utf8',
  })
    .stderr.trim()
    .split(/\s+/)
    .slice(-2);
  return 1000 * (Number(user) + Number(system));
}

let seed = 0;
const create = (options) => tree.create({ ...options, seed: `${seed++}` });

for (const [shape, count, most, mostIfHard] of [
  ['25x25', 200, 1, 1.5],
  ['100x100', 10, 0.5],
]) {
  for (const difficulty of ['easy', 'medium', 'hard']) {
    const rounds = [1, 2, 3].map(() => [
      cpuOf(() => Array.from({ length: count }, () => create({ shape, difficulty }))) / count,
      (netCpu(shape, count) - netCpu('3x3', 1)) / count,
    ]);
    const [ours, theirs] = [0, 1].map((side) => median(rounds.map((pair) => pair[side])));
    reportRatio(
      `CPU for a unique ${difficulty} ${shape}, beside sgt-net`,
      ours,
      theirs,
      'ms',
      difficulty === 'hard' ? mostIfHard : most,
    );
  }
}

const hard = percentile(
  Array.from({ length: 1000 }, () => timeOf(() => create({ difficulty: 'hard' }))),
  0.95,
);
report('A hard 9-row tree, 95th percentile', `${round(hard)} ms`, 'under 20 ms', hard < 20);

const LARGEST = [
  ...['tree', 'fir', 'star', 'heart', 'snowman'].map((shape) => ({ shape, rows: 51 })),
  { shape: '50x52', wrap: true },
  { shape: '26x100' },
  { shape: '2x100' },
  { shape: '3x100' },
];
const slowest = LARGEST.flatMap((board) =>
  ['easy', 'medium', 'hard'].flatMap((difficulty) =>
    [1, 2, 3, 4, 5].map(() => ({ board, difficulty, time: timeOf(() => create({ ...board, difficulty })) })),
  ),
).sort((a, b) => b.time - a.time)[0];
report(
  'The slowest of the largest boards that the element takes',
  `${round(slowest.time)} ms (${slowest.difficulty} ${slowest.board.shape})`,
);

const budget = timeOf(() => {
  try {
    tree.solve(`100x100w:11${'3'.repeat(9998)}`);
  } catch (error) {
    if (error.code !== 'too-hard') throw error;
  }
});
report('Spending the solver’s work budget', `${round(budget)} ms`);
