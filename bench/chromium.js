import { readFileSync } from 'node:fs';
import { launchChromium } from '../scripts/lib/browser.js';
import { FULL_PAGE, helpers } from '../test/support/pages.js';

export const OUR_SCRIPT = readFileSync('dist/tinsel-arcade.js', 'utf8');
export const ANY_GAME = 'xmas-tree-puzzle, tetris-board, tetris-match';

/** Whether the game on a page has gone over to light motion. */
export function hasLightMotion(page) {
  return page.$eval(ANY_GAME, async (game) => {
    game.requestUpdate();
    await game.updateComplete;
    return game.shadowRoot.querySelector('[data-light-motion]') !== null;
  });
}

/** Runs `use` with a way to open pages whose main-thread CPU can be read. */
export async function withChromium(use) {
  const browser = await launchChromium({ protocolTimeout: 1_800_000 });
  const everything = await browser.target().createCDPSession();
  const open = async (body, script) => {
    const page = helpers(await browser.newPage());
    const session = await page.createCDPSession();
    await page.setViewport({ width: 800, height: 480 });
    if (body) await page.setContent(`<!doctype html>${FULL_PAGE}${body}`);
    if (script) await page.addScriptTag({ content: script });
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const read = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      const { processInfo } = await everything.send('SystemInfo.getProcessInfo');
      const drawing = processInfo.filter(({ type }) => type === 'renderer' || type === 'GPU');
      return {
        ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])),
        ProcessTime: drawing.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
      };
    };
    /** How much each of Chromium's counters rose during `work`. */
    const during = async (work) => {
      const before = await read();
      await work();
      return Object.fromEntries(
        Object.entries(await read()).map(([name, value]) => [name, value - before[name]]),
      );
    };
    return Object.assign(page, { session, during, read });
  };
  try {
    await use(open);
  } finally {
    await browser.close();
  }
}
