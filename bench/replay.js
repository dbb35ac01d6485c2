import { verifyReplay } from 'tinsel-arcade/engine';
import { Timeline } from '#lib/engine/replay/timeline.js';
import { COSTLY } from '../test/support/costly-replays.js';
import { record, robotReplay, ROBOTS, RULES } from '../test/support/record.js';
import { median, percentile, report, reportRatio, round, timeOf } from './measure.js';

const [short, long] = [2500, 25_000].map((pieces) => robotReplay({ mode: 'zen' }, pieces, 180));
const rounds = Array.from({ length: 15 }, () =>
  [long, short].map(({ text }) => timeOf(() => verifyReplay(text))),
);
reportRatio(
  'Verifying a replay ten times as long',
  ...[0, 1].map((side) => median(rounds.map((pair) => pair[side]))),
  'ms',
  11,
);

const timeline = new Timeline(RULES.tetris, short.text);
const { elapsed } = timeline.end;
const seeks = Array.from({ length: 1000 }, (_, step) =>
  timeOf(() => timeline.seek(Math.floor((elapsed * step) / 1000))),
);
report(
  `Seeking in a ${Math.round(elapsed / 60_000)}-minute game, 99th percentile`,
  `${round(percentile(seeks, 0.99))} ms`,
);

const puzzle = record('tree', { rows: 25 }, (state) => ({
  wait: 900,
  command: ROBOTS.tree.suggest(state)[0],
}));
const header = record('tree', { rows: 25 }, () => undefined).text.length;
report(
  'Characters a command',
  `Tetris ${round(long.text.length / long.count)}, tree ${round((puzzle.text.length - header) / puzzle.count)}`,
);

for (const [name, write] of Object.entries(COSTLY)) {
  const text = write(1_000_000);
  let outcome = 'played';
  const time = timeOf(() => {
    try {
      verifyReplay(text);
    } catch (error) {
      outcome = error.code;
    }
  });
  report(`A million commands: ${name}`, `${Math.round(time)} ms, ${outcome}`);
}
