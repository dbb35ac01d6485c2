// Main-thread CPU of each frame in the kiosk at 800 × 480, by real keys. Unlike wall time, a busy machine leaves it alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { withChromium } from './chromium.js';
import { FLOOR_PAGE, FLOOR_SCRIPT, PEER_PAGE, peerScript, percentile, report, round } from './measure.js';
import { PLAYERS } from './players.js';

const PLAY_MS = 30_000;
/** It stands in for a slow device. */
const SLOWDOWN = 6;
const FRAME_MS = 16.7;

/** A frame is charged with every task since the frame before, up to one frame's length back, in thread CPU. */
function frameTimes(events) {
  const { pid, tid } = events.find(({ name }) => name === 'EventDispatch');
  const ofPage = events
    .filter((event) => event.pid === pid && event.tid === tid && event.ph === 'X')
    .sort((a, b) => a.ts - b.ts);
  const drawings = ofPage.filter(({ name }) => name === 'PrePaint');
  const times = [];
  let waiting = [];
  for (const task of ofPage.filter(({ name }) => name === 'RunTask')) {
    const isFrame = drawings.some(({ ts }) => ts >= task.ts && ts <= task.ts + task.dur);
    if (!isFrame) waiting.push(task);
    else {
      times.push(
        [...waiting.filter(({ ts, dur }) => ts + dur > task.ts - 1000 * FRAME_MS), task].reduce(
          (sum, { tdur = 0 }) => sum + SLOWDOWN * tdur,
          0,
        ) / 1000,
      );
      waiting = [];
    }
  }
  return times;
}

async function measure(name, page, keys, target) {
  await page.tracing.start({ categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  const end = Date.now() + PLAY_MS;
  for (const [key, gap] of keys) {
    if (Date.now() > end) break;
    await page.keyboard.press(key);
    await sleep(gap);
  }
  const times = frameTimes(JSON.parse(Buffer.from(await page.tracing.stop())).traceEvents);
  await page.close();
  const share = times.filter((time) => time < FRAME_MS).length / times.length;
  const result = `${round(100 * share)}% of ${times.length}; median ${round(percentile(times, 0.5))} ms, 99th percentile ${round(percentile(times, 0.99))} ms`;
  report(`Frames whose CPU times ${SLOWDOWN} is under ${FRAME_MS} ms, ${name}`, result, target, share >= 0.9);
}

await withChromium(async (open) => {
  for (const [game, player] of Object.entries(PLAYERS)) {
    const page = await open();
    await page.goto(`${pathToFileURL('dist/kiosk.html')}?games=${game}&idle=3600&motion=light`);
    await sleep(4000);
    await page.keyboard.press('Enter');
    await sleep(1200);
    await measure(`${game} with the kiosk's motion = light`, page, player(await page.snapshot()), '90%');
  }
  const inTurn = (...keys) => Array.from({ length: 250 }, (_, index) => [keys[index % keys.length], 120]);
  const moves = inTurn('ArrowLeft', 'ArrowRight', 'ArrowUp');
  await measure('react-tetris, moves and turns only', await open(PEER_PAGE, await peerScript()), moves);
  await measure('one moving box', await open(FLOOR_PAGE, FLOOR_SCRIPT), inTurn('ArrowLeft', 'ArrowRight'));
});
