import { tetris } from 'tinsel-arcade/engine';
import { percentile, report, round, timeOf } from './measure.js';

const decisions = [];
for (const options of [{ mode: 'zen' }, { mode: 'endless', level: 20 }]) {
  let state = tetris.create(options);
  for (let pieces = 0; pieces < 3000; pieces++) {
    let commands;
    decisions.push(timeOf(() => (commands = tetris.suggest(state))));
    for (const command of commands) state = tetris.step(state, { ...command, at: 0 }).state;
  }
}
report(
  'A decision, 99th percentile',
  `${round(percentile(decisions, 0.99))} ms`,
  'under 2 ms',
  percentile(decisions, 0.99) < 2,
);
