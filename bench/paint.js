// From a real key going down to the frame that shows it, with the page's thread throttled to a sixth.
// The games begin in full motion, and lighten it by themselves. This is wall time, so it needs an idle machine.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { blockMoves, replayOf } from '../test/support/entrants.js';
import { FULL_PAGE, scratchFolder } from '../test/support/pages.js';
import { ANY_GAME, hasLightMotion, OUR_SCRIPT, withChromium } from './chromium.js';
import { percentile, report, round } from './measure.js';
import { PLAYERS } from './players.js';

const PLAY_MS = 45_000;
const SLOWDOWN = 6;
const TARGET_MS = 50;
const SPRINT = { mode: 'sprint', seed: 'bench' };

const GAMES = {
  'the tree': ['<xmas-tree-puzzle seed="bench"></xmas-tree-puzzle>', PLAYERS.tree],
  'the blocks': ['<tetris-board seed="bench"></tetris-board>', PLAYERS.tetris],
  'a match against skill 5': [
    '<tetris-match seed="bench" skill="5" wins="1"></tetris-match>',
    // Rows that rise lift the whole stack, so a plan for the same pieces stays good.
    ({ options }) => PLAYERS.tetris({ options: { seed: options.seed, mode: 'endless' } }),
    readFileSync('dist/tetris-match.js', 'utf8'),
  ],
  'a race of the blocks': [
    `<tetris-board rival="${replayOf('tetris', SPRINT, blockMoves(SPRINT, 1))}"></tetris-board>`,
    PLAYERS.tetris,
  ],
};

/** Plays until the time is up, in as many games as that takes. */
async function play(page, player) {
  const end = Date.now() + PLAY_MS;
  let isOver;
  await page.exposeFunction('noteEnd', () => (isOver = true));
  await page.$eval(ANY_GAME, (game) => game.addEventListener('game-end', () => window.noteEnd()));
  while (Date.now() < end) {
    await page.$eval(ANY_GAME, (game) => (game.start(), game.focus()));
    await sleep(1500);
    isOver = false;
    for (const [key, gap] of player(await page.$eval(ANY_GAME, (game) => game.snapshot()))) {
      if (isOver || Date.now() > end) break;
      await Promise.all([page.keyboard.press(key), sleep(gap)]);
    }
  }
}

await withChromium(async (open) => {
  for (const [name, [body, player, script = OUR_SCRIPT]] of Object.entries(GAMES)) {
    const page = await open();
    // A page with an address, so that the game is saved as a visitor's is.
    const file = `${scratchFolder()}/page.html`;
    writeFileSync(file, `<!doctype html>${FULL_PAGE}${body}`);
    await page.goto(pathToFileURL(file).href);
    await page.addScriptTag({ content: script });
    await page.session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.tracing.start({ categories: ['-*', 'devtools.timeline'] });
    await play(page, player);
    const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
    // Event Timing, which a page is told only to the nearest 8 ms.
    const times = traceEvents
      .filter(({ name, args }) => name === 'EventTiming' && args.data?.type === 'keydown')
      .map(({ args }) => args.data.duration);
    const [usual, slow] = [0.5, 0.99].map((share) => percentile(times, share));
    const motion = (await hasLightMotion(page)) ? 'light' : 'full';
    report(
      `From a press to its paint at a sixth of the CPU, ${name}`,
      `99th percentile ${round(slow)} ms, median ${round(usual)} ms, of ${times.length}; it ended in ${motion} motion`,
      `${TARGET_MS} ms`,
      slow <= TARGET_MS,
    );
    await page.close();
  }
});
