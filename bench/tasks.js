// The thread CPU of each task that skill 5 makes in a page, from its cold start on. A busy machine leaves that alone.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withChromium } from './chromium.js';
import { percentile, report, round } from './measure.js';

const PAGES = 4;
const PLAY_MS = 12_000;
const TARGET_MS = 8;

/** The robot's beats are the page's only timers, but for the game's own tick. */
function timerTasks(events) {
  const timers = events.filter(({ name }) => name === 'TimerFire');
  return events
    .filter(
      ({ name, tid, ts, dur }) =>
        name === 'RunTask' &&
        timers.some((timer) => timer.tid === tid && timer.ts >= ts && timer.ts <= ts + dur),
    )
    .map(({ tdur = 0 }) => tdur / 1000);
}

const times = [];
for (let index = 0; index < PAGES; index++)
  await withChromium(async (open) => {
    const page = await open(
      `<tetris-match opponent="robot" skill="5" seed="tasks ${index}" storage="off"></tetris-match>`,
      readFileSync('dist/tetris-match.js', 'utf8'),
    );
    await sleep(1000);
    await page.tracing.start({ categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
    await page.$eval('tetris-match', (match) => match.start());
    await sleep(PLAY_MS);
    times.push(...timerTasks(JSON.parse(Buffer.from(await page.tracing.stop())).traceEvents));
  });

const [median, slow, slowest] = [0.5, 0.99, 1].map((share) => round(percentile(times, share)));
const over = times.filter((time) => time > TARGET_MS).length;
report(
  'A task of the robot, with the drawing of its move',
  `median ${median} ms, 99th percentile ${slow} ms, slowest ${slowest} ms; ${over} of ${times.length} too long`,
  `none over ${TARGET_MS} ms`,
  over === 0,
);
