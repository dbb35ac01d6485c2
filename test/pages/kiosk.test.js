import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { until } from '../../scripts/lib/wait.js';
import { fixture } from '../support/fixtures.js';
import { fakeGamepad, usePages } from '../support/pages.js';
import { clicksToSolve } from '../support/play.js';
import { atMost } from '../support/loops.js';

const site = usePages();
const open = (query, options) =>
  site.visit(`${pathToFileURL('dist/kiosk.html')}?${query}`, { size: [800, 480], ...options });
const screen = (page) => page.$eval('>>> .kiosk', ({ dataset }) => dataset.screen);
const wait = async (page, milliseconds) => (await page.advance(milliseconds), page.settle());
const lists = (page) =>
  page.$$eval('>>> li:first-child', (items) => items.map((item) => item.textContent.replace(/\s/g, '')));
const keys = async (page, ...names) => {
  for (const name of names) await page.keyboard.press(name).then(page.settle);
};
const tap = async (page, selector) => {
  const { x, y } = await page.centre(`>>> ${selector}`);
  await page.touchscreen.tap(x, y);
  await page.settle();
};

async function loseAtBlocks(page, drop) {
  for (const within = atMost(100); within((await screen(page)) === 'playing');) await drop();
  const { score } = await page.snapshot();
  await wait(page, 2500);
  return score;
}

test('the games take turns in attract mode', async () => {
  const page = await open('');
  const shown = [];
  for (let turn = 0; turn < 3; turn++) {
    await wait(page, 5000);
    const { game, assisted } = await page.snapshot();
    shown.push(`${game} ${assisted}`);
    for (const within = atMost(30); within((await page.snapshot()).game === game);) await wait(page, 3000);
  }
  assert.deepEqual(
    [shown, await page.text('>>> .banner')],
    [['tree true', 'tetris true', 'tree true'], 'Touch to play'],
  );
});

test('by touch alone: solve the tree, sign, and find the score after a restart', async () => {
  const page = await open('', { touch: true });
  await tap(page, '.stage');
  await wait(page, 42_000);
  for (const { x, y } of clicksToSolve((await page.snapshot()).puzzle))
    await tap(page, `[aria-rowindex='${y + 1}'][aria-colindex='${x + 1}']`);
  await wait(page, 2500);
  for (const selector of [
    '.letters div:first-child button',
    '.letters div:last-child button:last-child',
    '.done',
  ])
    await tap(page, selector);
  assert.deepEqual([await screen(page), await lists(page)], ['chooser', ['BA900:42', 'BA900:42']]);
  await until(
    async () => (
      await page.reload(),
      await page.settle(),
      await page.settle(),
      (await lists(page))[0] === 'BA900:42'
    ),
  );
});

test('by keyboard alone: leave the tree, choose the blocks, lose and sign', async () => {
  const page = await open('');
  await keys(page, 'q', 'Escape', 'Tab', 'Tab', 'Enter');
  assert.equal(await screen(page), 'chooser');
  await keys(page, 'ArrowDown', 'Enter');
  const score = await loseAtBlocks(page, () => keys(page, 'Space'));
  await keys(page, 'x', 'y', 'z', 'Enter');
  assert.deepEqual(await lists(page), [`XYZ${score}`, `XYZ${score}`]);
});

test('by stick alone: leave the tree, choose the blocks, lose and sign', async () => {
  const page = await open('', { prepare: fakeGamepad });
  const stick = (...names) => page.evaluate((names) => window.pad.tap(...names), names);
  await page.evaluate(() => window.pad.connect());
  await stick('x', 'start', 'down', 'down', 'a', 'down', 'a');
  assert.deepEqual([await screen(page), (await page.snapshot()).game], ['playing', 'tetris']);
  const score = await loseAtBlocks(page, () => stick('up'));
  await stick('up', 'a', 'down', 'right', 'a', 'a');
  assert.equal((await lists(page))[0], `B9A${score}`);
});

test('left alone it warns and resets, and the next visitor inherits nothing', async () => {
  const page = await open('games=tetris&idle=30&sound=effects');
  const isSoundOn = () => page.$eval('>>> [part~=sound]', ({ ariaPressed }) => ariaPressed);
  await keys(page, 'Enter', 'Space');
  await page.press('>>> [part~=sound]');
  await wait(page, 20_000);
  assert.match(await page.text('>>> .warning'), /Still there/);
  await keys(page, 'ArrowLeft');
  assert.deepEqual([await page.$('>>> .warning'), await isSoundOn()], [null, 'false']);
  await wait(page, 30_000);
  assert.equal(await screen(page), 'attract');
  await keys(page, 'Space');
  assert.deepEqual([(await page.snapshot()).pieces, await isSoundOn()], [0, 'true']);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test('settings come from the URL, and a wrong one is named', async () => {
  const page = await open('title=%3Cb%3ELibrary&lang=DE&theme=mauve&colour=red&difficulty=hard');
  assert.equal(await page.text('>>> h1'), '<b>Library');
  assert.match(
    await page.text('>>> .banner'),
    /^Zum Spielen berühren.*no setting "colour".*theme="mauve": use one of night/,
  );
  assert.equal((await page.snapshot()).options.difficulty, 'hard');
});

test('staff, with the PIN, see the date, remove a version 1 score and reset the rest', async () => {
  const page = await open('games=tetris&pin=2468', { touch: true });
  await page.evaluate(
    (score) =>
      new Promise((done) => {
        const opening = indexedDB.open('tinsel-arcade:kiosk-scores');
        opening.onupgradeneeded = () => {
          const table = opening.result.createObjectStore('entries');
          for (const entry of [score, { ...score, id: 'second', value: 5, initials: 'BBB' }])
            table.put(entry, entry.id);
        };
        opening.onsuccess = () => done(opening.result.close());
      }),
    fixture('kiosk-score-v1.json'),
  );
  await page.reload();
  await until(async () => (await lists(page))[1] === 'AAA4,321');
  await tap(page, '.staff');
  await keys(page, ...'1111');
  assert.equal(await page.text('>>> .dialog h2'), 'Wrong PIN');
  for (const digit of '2468') await tap(page, `.digits :nth-child(${digit})`);
  assert.match(await page.text('>>> time'), new RegExp(new Date().getFullYear()));
  await tap(page, '.removal');
  await tap(page, '.reset');
  assert.equal((await lists(page))[1], 'BBB5');
  await tap(page, '.reset');
  assert.equal((await lists(page))[1], '–');
});

for (const size of [
  [800, 480],
  [720, 1280],
  [1920, 1080],
]) {
  test(`it fills ${size.join('×')} with no scrolling, no way out, and targets of 44 px`, async () => {
    const page = await open('pin=1234', {
      size,
      touch: true,
      prepare: () => (navigator.wakeLock.request = async () => (window.isAwake = true)),
    });
    const check = async () => {
      await page.centre('>>> [part~=frame]');
      const boxes = await page.$$eval('>>> :is(button, .playing [role=gridcell])', (nodes) =>
        nodes
          .filter((node) => !node.getRootNode().host.inert)
          .map((node) => ({
            ...node.getBoundingClientRect().toJSON(),
            cursor: getComputedStyle(node).cursor,
          })),
      );
      assert.ok(boxes.length >= 3);
      assert.deepEqual(
        boxes.filter(
          (box) =>
            box.width < 44 ||
            box.height < 44 ||
            box.left < 0 ||
            box.top < 0 ||
            box.right > size[0] ||
            box.bottom > size[1] ||
            box.cursor !== 'none',
        ),
        [],
      );
      assert.deepEqual(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
        size,
      );
      assert.equal(await page.$('>>> :is(a, input, [part~=erase], [part~=share])'), null);
    };
    await check();
    for (const game of ['tree', 'tetris']) {
      await tap(page, `button.${game}`);
      await wait(page, 1500);
      await check();
      await wait(page, 60_000);
    }
    const isAllowed = (type) =>
      document.body.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
    for (const type of ['contextmenu', 'selectstart', 'dragstart'])
      assert.equal(await page.evaluate(isAllowed, type), false);
    assert.equal(await page.evaluate(() => window.isAwake), true);
  });
}
