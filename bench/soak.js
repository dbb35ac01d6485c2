// 500 rounds of attract, play and reset in the kiosk, on a clock that is wound forward.
import { pathToFileURL } from 'node:url';
import { installClock } from '../test/support/fake-clock.js';
import { withChromium } from './chromium.js';
import { report, round } from './measure.js';

await withChromium(async (open) => {
  const page = await open();
  await page.evaluateOnNewDocument(installClock);
  await page.goto(`${pathToFileURL('dist/kiosk.html')}?idle=10&sound=on`);
  const wait = async (milliseconds) => (await page.advance(milliseconds), page.settle());

  async function playRounds(count) {
    for (let turn = 0; turn < count; turn++) {
      await wait(2000);
      await page.evaluate(
        (game) => document.querySelector('arcade-kiosk').shadowRoot.querySelector(`button.${game}`).click(),
        turn % 2 ? 'tetris' : 'tree',
      );
      await page.settle();
      for (let presses = 0; presses < 14; presses++) await page.keyboard.press('Space');
      await wait(2500);
      await wait(10_000);
    }
    // A game's nodes depend on its seed, so each reading is taken on the same one.
    // No handle is kept on the game, since that would keep it alive.
    await page.$eval(
      '>>> .stage > *',
      (game) => Object.assign(game, { autoplay: false, seed: 'soak' }).updateComplete,
    );
    await page.settle();
    for (let passes = 0; passes < 3; passes++) await page.session.send('HeapProfiler.collectGarbage');
    return page.read();
  }

  const warm = await playRounds(100);
  const end = await playRounds(500);
  const growth = (end.JSHeapUsedSize - warm.JSHeapUsedSize) / 2 ** 20;
  report('Heap growth over 500 rounds', `${round(growth)} MB`, 'under 1 MB', growth < 1);
  for (const name of ['Nodes', 'JSEventListeners'])
    report(name, `${warm[name]}, then ${end[name]}`, 'no growth', end[name] <= warm[name]);
});
