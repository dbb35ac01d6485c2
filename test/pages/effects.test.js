// What the blocks show after a drop, and for how long.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { part, usePages } from '../support/pages.js';

const site = usePages();
const styleOf = (page, selector, name) =>
  page.$eval(selector, (node, name) => getComputedStyle(node)[name], name);

async function drop(attributes, media = []) {
  const page = await site.open(
    `<tetris-board mode="zen" storage="off" queue="I" ${attributes}></tetris-board>`,
  );
  await page.emulateMediaFeatures(media);
  await page.press(part('start'));
  await page.keyboard.press('Space');
  return page;
}

test('a hard drop leaves a streak over its piece, which fades in the time that the theme gives', async () => {
  const page = await drop('style="--tinsel-duration: 1s"');
  const [well, streak] = await Promise.all(
    [part('well'), '>>> .trail'].map((selector) =>
      page.$eval(selector, (node) => node.getBoundingClientRect().toJSON()),
    ),
  );
  const cells = [streak.left - well.left, streak.width, well.bottom - streak.bottom, streak.height];
  assert.deepEqual(
    cells.map((length) => Math.abs(Math.round((10 * length) / well.width))),
    [3, 4, 0, 9],
  );
  const seen = [];
  for (const wait of [300, 100, 300]) {
    await page.advance(wait);
    seen.push(await styleOf(page, '>>> .trail', 'opacity'));
  }
  assert.deepEqual(seen, ['0.36', '0.14', '0']);
});

test('under reduced motion there is no streak, and a clear is still named for a moment', async () => {
  const page = await drop('field="###....###"', [{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  assert.equal(await styleOf(page, '>>> .trail', 'opacity'), '0');
  const visibilityAt = (time) =>
    page.$eval(
      part('callout'),
      (callout, time) => {
        // Starts it afresh, however long the test has taken to come here.
        callout.parentNode.append(callout);
        const [lingering] = callout.getAnimations();
        lingering.currentTime = time;
        return getComputedStyle(callout).visibility;
      },
      time,
    );
  await until(() => page.$(part('callout')));
  assert.deepEqual([await visibilityAt(1000), await visibilityAt(1500)], ['visible', 'hidden']);
});
