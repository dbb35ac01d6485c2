// A visitor gets what they earned, whole, and nothing that they did not.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { FULL_PAGE, part, usePages } from '../support/pages.js';
import { stored, untilStatus } from '../support/stored.js';

const site = usePages();
const PHONE = { size: [360, 640], touch: true };
const PARAGRAPH =
  'Bring this page to the front desk before the end of the month, and choose any bookmark that you like from the basket.';
const paragraphs = (slot, count) => `<p slot="${slot}">${PARAGRAPH}</p>`.repeat(count);

const win = (game) => {
  game.start();
  while (game.snapshot().status === 'playing') game.send({ type: game.goal ? 'hard-drop' : 'hint' });
};
const isShown = (page) => page.$eval('[slot=won]', (prize) => prize.offsetHeight > 0);

for (const attributes of ['', 'seed="daily"', 'autostart controls="none"']) {
  test(`the prize of <xmas-tree-puzzle ${attributes}> outlasts a reload, later games and a day`, async () => {
    const body = `<xmas-tree-puzzle rows="3" ${attributes}><p slot="won">SNOW10</p></xmas-tree-puzzle>`;
    const page = await site.open(body);
    assert.deepEqual([await isShown(page), await page.$(part('prize'))], [false, null]);
    await page.game(win);
    await until(async () => (await stored(page)).prizes);
    await page.reload();
    if (!attributes.includes('autostart')) {
      await until(() => isShown(page));
      await page.press(part('start'));
    }
    await page.evaluateOnNewDocument(() => (Date.now = () => new Date().getTime() + 90_000_000));
    await page.reload();
    await page.waitForSelector(part('prize'));
    assert.equal(await isShown(page), false);
    await page.press(part('prize'));
    assert.equal(await isShown(page), true);
  });
}

test('a prize is not won by a replay, by a demonstration or on another page, and goes with Erase', async () => {
  const body = (more) =>
    `<tetris-board goal="lines-1" queue="I" field="###....###" ${more}><p slot="won">SNOW10</p></tetris-board>`;
  const page = await site.open(body(''), { hasTabs: true });
  await page.game(win);
  const replay = await page.game((game) => game.getReplay());
  await until(async () => (await stored(page)).prizes);
  for (const [index, more] of [`replay="${replay}"`, 'autoplay'].entries()) {
    const other = await site.open(body(more), { beside: page, path: `/other-${index}.html` });
    await until(async () => (await other.advance(500), (await other.snapshot()).status === 'won'));
    await other.game((game) => Object.assign(game, { replay: undefined, autoplay: false }).reset());
    await other.settle();
    assert.deepEqual([await other.$(part('prize')), (await stored(other)).prizes.folders.length], [null, 1]);
  }
  await page.bringToFront();
  await page.game((game) => game.start());
  for (const name of ['pause', 'records']) {
    await page.waitForSelector(part('prize'));
    await page.press(part(name));
  }
  await page.press(part('erase'));
  assert.match(await page.text(part('panel')), /prizes.*doors/);
  await page.$eval(part('erase'), (button) => button.click());
  await untilStatus(page, 'ready');
  assert.equal(await page.$(part('prize')), null);
});

test('on a phone, three paragraphs show whole, and more than fits says so until it has been read', async () => {
  const measure = (page) =>
    page.$eval('>>> .greets .content', (box) => ({
      isCut: box.scrollHeight > box.clientHeight + 8,
      saysMore: box.nextElementSibling.offsetHeight > 0,
    }));
  const head = `${FULL_PAGE}<script src="/dist/tinsel-calendar.js"></script>`;
  const pages = {
    'xmas-tree-puzzle': (count) =>
      `<xmas-tree-puzzle rows="3">${paragraphs('won', count)}</xmas-tree-puzzle>`,
    'tetris-board': (count) =>
      `<tetris-board goal="lines-1" queue="I" field="###....###">${paragraphs('won', count)}</tetris-board>`,
    '>>> xmas-tree-puzzle': (count) =>
      `<tinsel-calendar today="2027-12-01">${paragraphs('door-1', count)}</tinsel-calendar>`,
  };
  for (const [game, body] of Object.entries(pages)) {
    for (const count of [3, 9]) {
      const page = await site.open(body(count), { ...PHONE, head });
      await page.evaluate(() => document.querySelector('tinsel-calendar')?.open(1));
      await page.$eval(game, win);
      await page.settle();
      await page.settle();
      assert.deepEqual(await measure(page), { isCut: count > 3, saysMore: count > 3 }, `${game} ${count}`);
      await page.$eval('>>> .greets .content', (box) => box.scrollBy(0, 5000));
      await until(async () => !(await measure(page)).saysMore);
    }
  }
});

test('a prize in the host’s own wrapper fits the card with its picture, and its code can be selected there', async () => {
  const picture = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="800" height="500"><rect width="800" height="500" fill="#b33"/></svg>')}`;
  const prize = `<div slot="won"><h3>Cocoa</h3><img src="${picture}" alt=""><p><code>SNOW10</code></p></div>`;
  const page = await site.open(`${FULL_PAGE}<xmas-tree-puzzle rows="3">${prize}</xmas-tree-puzzle>`, {
    size: [360, 640],
  });
  const check = async () => {
    await until(() => isShown(page));
    await page.advance(3000);
    await page.settle();
    const { x, y } = await page.centre('code');
    assert.ok((await page.$eval('img', (image) => image.getBoundingClientRect().right)) < 360);
    await page.mouse.click(x, y, { count: 2 });
    assert.equal(await page.evaluate(() => getSelection().toString().trim()), 'SNOW10');
    await page.evaluate(() => getSelection().empty());
  };
  await page.game(win);
  await check();
  await page.press(part('start'));
  await page.game((game) => game.pause());
  await page.press(part('prize'));
  await check();
});
