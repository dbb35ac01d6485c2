// The desk in Chromium, from choosing a file until its table shows.
import { writeFileSync } from 'node:fs';
import { deskScript } from '../scripts/build/desk.js';
import { exportOf, TREE } from '../test/support/entrants.js';
import { scratchFolder } from '../test/support/pages.js';
import { withChromium } from './chromium.js';
import { median, report, reportRatio, round } from './measure.js';

const script = await deskScript();
const folder = scratchFolder();

/** Resolves to the time until `selector` shows, and the longest that the page went without a turn. */
function watch(selector) {
  const { shadowRoot } = document.querySelector('tinsel-desk');
  window.outcome = new Promise((done) => {
    const begin = () => {
      const start = performance.now();
      let [last, longest] = [start, 0];
      const timer = setInterval(() => {
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
        if (!shadowRoot.querySelector(selector)) return;
        clearInterval(timer);
        done({ time: now - start, longest });
      }, 4);
    };
    shadowRoot.addEventListener('change', begin, { once: true, capture: true });
  });
}

async function leaveOutFirst() {
  const desk = document.querySelector('tinsel-desk');
  const start = performance.now();
  desk.shadowRoot.querySelector('.actions :last-child')?.click();
  await desk.updateComplete;
  desk.getBoundingClientRect();
  return performance.now() - start;
}

await withChromium(async (open) => {
  async function measure(text, options, selector = 'table') {
    writeFileSync(`${folder}/entries.csv`, text);
    const page = await open('<tinsel-desk></tinsel-desk>', script);
    await page.$eval(
      'tinsel-desk',
      (desk, options) => void (desk.contest = { game: 'tree', options }),
      options,
    );
    await page.evaluate(watch, selector);
    await (await page.waitForSelector('tinsel-desk >>> [type=file]')).uploadFile(`${folder}/entries.csv`);
    const outcome = {
      ...(await page.evaluate(() => window.outcome)),
      press: await page.evaluate(leaveOutFirst),
    };
    await page.close();
    return outcome;
  }

  for (const [name, options] of [
    ['the maker’s tree, a puzzle each', TREE],
    ['the maker’s tree, one puzzle', { ...TREE, seed: 'one' }],
    ['the default tree, a puzzle each', {}],
  ]) {
    const lines = exportOf(10_000, options).split('\n');
    const rounds = [];
    for (let count = 0; count < 3; count++)
      rounds.push([
        await measure(lines.join('\n'), options),
        await measure(lines.slice(0, 1001).join('\n'), options),
      ]);
    const middle = (side, figure) => median(rounds.map((pair) => pair[side][figure]));
    report(
      `10,000 entries of ${name}`,
      `${round(middle(0, 'time') / 1000)} s`,
      'under 20 s',
      middle(0, 'time') < 20_000,
    );
    reportRatio('  against 1,000', middle(0, 'time'), middle(1, 'time'), 'ms', 12);
    report(
      '  longest pause; leaving an entry out',
      `${round(middle(0, 'longest'))} ms; ${round(middle(0, 'press'))} ms`,
    );
  }
  const hard = { difficulty: 'hard' };
  report(
    '1,000 entries of the default tree at hard, a puzzle each',
    `${round((await measure(exportOf(1000, hard), hard)).time / 1000)} s`,
  );
  const [heading, row] = exportOf(1).split('\n');
  const { time } = await measure([heading, ...Array(30_000).fill(row)].join('\n'), TREE, '[role=alert]');
  report('Refusing 30,000 entries', `${round(time)} ms`);
});
