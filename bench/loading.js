import { readFileSync } from 'node:fs';
import { withChromium } from './chromium.js';
import { median, reportRatio } from './measure.js';

/** Main-thread CPU from a script's arrival to the third frame, for two pages in turn. */
export async function compareLoading(figure, ...sides) {
  await withChromium(async (open) => {
    const times = [[], []];
    for (let round = 0; round < 5; round++) {
      for (const [side, { script, body }] of sides.entries()) {
        const page = await open(body);
        const { TaskDuration } = await page.during(async () => {
          await page.addScriptTag({ content: readFileSync(`dist/${script}`, 'utf8') });
          for (let frames = 0; frames < 3; frames++) await page.settle();
        });
        times[side].push(1000 * TaskDuration);
        await page.close();
      }
    }
    reportRatio(figure, ...times.map(median), 'ms', 1);
  });
}
