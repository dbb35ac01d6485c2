// How soon a leaderboard shows its top ten, beside the engine ranking the same entries in one go.
import { readFileSync } from 'node:fs';
import { rankEntries } from 'tinsel-arcade/engine';
import { treeEntry } from '../test/support/entrants.js';
import { OUR_SCRIPT, withChromium } from './chromium.js';
import { median, report, timeOf } from './measure.js';

const entries = Array.from({ length: 1000 }, (_, person) => ({
  name: `Player ${person}`,
  replay: treeEntry({ seed: `seed-${person}` }, person),
}));
const script = `${OUR_SCRIPT};${readFileSync('dist/tinsel-leaderboard.js', 'utf8')}`;

async function measure(file) {
  const list = Object.assign(document.createElement('tinsel-leaderboard'), {
    for: 'game',
    src: URL.createObjectURL(new Blob([file])),
  });
  const start = performance.now();
  const times = { gap: 0 };
  document.body.prepend(list);
  for (let last = start; !times.all;) {
    await new Promise((resolve) => setTimeout(resolve));
    const now = performance.now();
    [times.gap, last] = [Math.max(times.gap, now - last), now];
    if (list.shadowRoot.querySelectorAll('[part~=row]').length === 10) times.top ??= now - start;
    if (list.shadowRoot.querySelector('.summary').textContent.includes('1,000 entries'))
      times.all = now - start;
  }
  return times;
}

await withChromium(async (open) => {
  const runs = [];
  for (let run = 0; run < 5; run++) {
    const page = await open('<xmas-tree-puzzle id="game" storage="off"></xmas-tree-puzzle>', script);
    runs.push(await page.evaluate(measure, JSON.stringify({ version: 1, entries })));
    await page.close();
  }
  const [top, all, gap] = ['top', 'all', 'gap'].map((name) =>
    Math.round(median(runs.map((run) => run[name]))),
  );
  report('The top ten of 1,000 tree entries', `${top} ms`, 'under 1,000 ms', top < 1000);
  report(
    'All of them checked',
    `${all} ms, against ${Math.round(timeOf(() => rankEntries({ game: 'tree' }, entries)))} ms for rankEntries in Node`,
  );
  report('The longest that the page waited meanwhile', `${gap} ms`);
});
