import { setTimeout as sleep } from 'node:timers/promises';
import { OUR_SCRIPT, withChromium } from './chromium.js';
import { report, round } from './measure.js';

const WATCH_MS = 4000;
const STATES = {
  ready: () => {},
  paused: (game) => (game.start(), game.pause()),
  'off screen': (game) => Object.assign(game, { autoplay: true, style: 'margin-top: 3000px' }),
  'finished and settled': (game) => {
    game.start();
    for (let count = 0; count < 200; count++)
      game.send({ type: game.localName === 'tetris-board' ? 'hard-drop' : 'hint' });
  },
};

await withChromium(async (open) => {
  async function watch(page) {
    await page.tracing.start({ categories: ['devtools.timeline'] });
    const { TaskDuration } = await page.during(() => sleep(WATCH_MS));
    const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
    await page.close();
    const count = (...names) => traceEvents.filter(({ name }) => names.includes(name)).length;
    return {
      cpu: round(1000 * TaskDuration),
      timers: count('TimerFire'),
      frames: count('FireAnimationFrame', 'UpdateLayoutTree', 'Paint', 'PrePaint'),
    };
  }
  const describe = ({ cpu, timers, frames }) =>
    `${timers} timers, ${frames} frame steps, ${cpu} ms of CPU in ${WATCH_MS / 1000} s`;
  const blank = await open('<p>');
  await sleep(2000);
  report('A blank page', describe(await watch(blank)));
  for (const tag of ['xmas-tree-puzzle', 'tetris-board']) {
    for (const [name, enter] of Object.entries(STATES)) {
      const page = await open(`<${tag} storage="off"></${tag}>`, OUR_SCRIPT);
      await page.game(enter);
      await sleep(name.startsWith('finished') ? 6500 : 1500);
      const result = await watch(page);
      report(`${tag}, ${name}`, describe(result), 'no timer and no frame', !result.timers && !result.frames);
    }
  }
});
