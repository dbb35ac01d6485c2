import { readFileSync } from 'node:fs';
import { withChromium } from './chromium.js';
import { median, reportRatio } from './measure.js';

const SCRIPT = readFileSync('dist/tinsel-calendar.js', 'utf8');
const PAGES = [
  '<tinsel-calendar></tinsel-calendar>',
  '<xmas-tree-puzzle style="height: 50%"></xmas-tree-puzzle>'.repeat(2),
];

await withChromium(async (open) => {
  const times = [[], []];
  for (let round = 0; round < 5; round++) {
    for (const [side, body] of PAGES.entries()) {
      const page = await open(body);
      const { TaskDuration } = await page.during(async () => {
        await page.addScriptTag({ content: SCRIPT });
        for (let frames = 0; frames < 3; frames++) await page.settle();
      });
      times[side].push(1000 * TaskDuration);
      await page.close();
    }
  }
  reportRatio('Loading a calendar of 24 doors, beside two trees', ...times.map(median), 'ms', 1);
});
