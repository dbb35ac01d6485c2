import { tetris } from 'tinsel-arcade/engine';
import { percentile, report, round, timeOf } from './measure.js';

function timeDecisions(seed) {
  const times = [];
  for (const options of [{ mode: 'zen' }, { mode: 'endless', level: 20 }]) {
    let state = tetris.create({ ...options, seed });
    for (let pieces = 0; pieces < 3000; pieces++) {
      let commands;
      times.push(timeOf(() => (commands = tetris.suggest(state))));
      for (const command of commands) state = tetris.step(state, { ...command, at: 0 }).state;
    }
  }
  return times;
}

for (const run of ['the first 6,000', 'the next 6,000']) {
  const times = timeDecisions(run);
  const slow = percentile(times, 0.99);
  const result = `${round(slow)} ms; median ${round(percentile(times, 0.5))} ms`;
  report(`A decision, 99th percentile of ${run}`, result, 'under 2 ms', slow < 2);
}
