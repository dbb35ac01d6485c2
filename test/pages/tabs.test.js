// A player's work through reloads, other tabs and other addresses, in a real browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { fixture } from '../support/fixtures.js';
import { html, part, usePages } from '../support/pages.js';
import { ofKind, stored, untilSaved, untilStatus } from '../support/stored.js';

const site = usePages();
const DOOR =
  '<xmas-tree-puzzle id="door-1" seed="door 1" rows="4"><p slot="won">Prize</p></xmas-tree-puzzle>';

async function turn(page, count) {
  await page.game((game, count) => {
    game[game.snapshot().status === 'ready' ? 'start' : 'resume']();
    for (let move = 0; move < count; move++) game.send({ type: 'rotate', x: 2, y: 1 });
  }, count);
  await untilSaved(page);
}
const win = (page) => page.game((game) => Array.from({ length: 60 }, () => game.send({ type: 'hint' })));
const showsPrize = (page) => page.$eval('[slot=won]', (prize) => prize.offsetHeight > 0);

/** The moves of the game that a visit finds. Records opens after the search for saves has had its answer. */
async function movesFound(address, beside) {
  const page = await site.visit(address, { beside });
  await page.press(part('records'));
  await page.waitForSelector('>>> select');
  await stored(page);
  await page.settle();
  return (await page.snapshot()).moves;
}

test('a stale tab takes up the newer game when it comes to the front, and a win comes back with its greeting', async () => {
  const stale = await site.open(DOOR, { hasTabs: true });
  await turn(stale, 3);
  const other = await site.open(DOOR, { beside: stale });
  await untilStatus(other, 'paused');
  await turn(other, 50);
  await other.close();
  await stale.bringToFront();
  await until(async () => (await stale.snapshot()).moves === 53);
  await turn(stale, 0);
  await win(stale);
  await untilSaved(stale);
  await stale.evaluateOnNewDocument(() => addEventListener('game-end', () => (window.hasEnded = true)));
  await stale.reload();
  await untilStatus(stale, 'won');
  assert.equal(await stale.text(part('start')), 'Play again');
  assert.deepEqual([await showsPrize(stale), await stale.evaluate(() => window.hasEnded)], [true, undefined]);
});

test('a friend’s puzzle is named as one, wins no greeting, and leads back to my game', async () => {
  const page = await site.open(DOOR);
  await turn(page, 3);
  await page.press(part('records'));
  await page.type('>>> textarea', '3 x 3: 3449db168');
  await page.press(part('open'));
  assert.match(await page.text(part('card')), /A friend’s puzzle.*Back to your game.*3 moves/);
  await page.press(part('start'));
  await win(page);
  await page.settle();
  assert.deepEqual([(await page.snapshot()).status, await showsPrize(page)], ['won', false]);
  await page.press(part('continue'));
  assert.equal((await page.snapshot()).moves, 3);
});

test('a page’s own parameters keep saves apart, and tracking does not', async () => {
  site.files.set('/post.html', html(DOOR));
  const page = await site.visit('/post.html?p=5&utm_source=mail', { hasTabs: true });
  await turn(page, 3);
  const found = [];
  for (const address of ['/post.html?fbclid=x&p=5#comments', '/post.html?p=9', '/post.html'])
    found.push(await movesFound(address, page));
  site.files.set('/post.html', html(`<link rel="canonical" href="/post.html?p=5">${DOOR}`));
  assert.deepEqual([...found, await movesFound('/post.html?p=5&unheard-of=1', page)], [3, 0, 0, 3]);
});

test('embed pages that differ in their words have their own saves, and a new colour loses none', async () => {
  const address = (rest) => `/dist/embed.html?rows=4&seed=card&${rest}`;
  const page = await site.visit(address('label=A&greeting=B'), { hasTabs: true });
  await turn(page, 3);
  const found = [];
  for (const rest of ['label=C&greeting=B', 'label=A#greeting=C', 'accent=red&label=A#greeting=B'])
    found.push(await movesFound(address(rest), page));
  assert.deepEqual(found, [0, 0, 3]);
});

test('games that the first release saved come back whole, and move to their new place when played', async () => {
  const { pages, entries } = fixture('saves-v1.json');
  const prepare = () => (Date.now = () => new Date(2026, 11, 26, 12).getTime());
  const first = await site.open('', { hasTabs: true });
  await stored(first, entries);
  for (const { address, body, snapshot } of pages) {
    site.files.set(address.split('?')[0], html(body));
    const page = await site.visit(address, { beside: first, prepare });
    if (body.includes('daily')) await page.press(part('continue'));
    await untilStatus(page, 'paused');
    assert.deepEqual(await page.snapshot(), snapshot);
    await page.game((game) => (game.resume(), window.clock.advance(1000), game.pause()));
    await untilSaved(page);
  }
  const keys = Object.keys(await stored(first));
  assert.deepEqual([keys.filter((key) => key in entries), (await ofKind(first, 'save')).length], [[], 3]);
});

test('the list’s picker names the list that shows, and a double click erases nothing', async () => {
  const page = await site.open('<tetris-board></tetris-board>');
  for (const mode of ['ultra', 'zen'])
    await page.game(
      (game, mode) => (Object.assign(game, { mode }).start(), game.send({ type: 'quit' })),
      mode,
    );
  await page.game((game) => (game.mode = ''));
  await page.press(part('records'));
  await until(async () => (await page.$$('>>> option')).length === 3);
  await page.select('>>> select', 'modern/ultra');
  await page.waitForSelector('>>> li');
  const picked = await page.$eval('>>> select', (select) => [
    select.selectedOptions[0].text,
    select.previousElementSibling.textContent,
  ]);
  assert.deepEqual(picked, ['Modern · Ultra', 'Modern · Ultra']);

  await page.$eval(part('erase'), (button) => button.scrollIntoView());
  const { x, y } = await page.centre(part('erase'));
  await page.mouse.click(x, y, { count: 2, delay: 40 });
  await page.press(part('cancel'));
  assert.equal((await ofKind(page, 'record')).length, 2);
});

test('a replay shows its mode, its result and its help', async () => {
  const replay = fixture('export-v1.json').entries['record/tree/tree/5/easy/0mjlaxk00two'].replay;
  const page = await site.open(`<xmas-tree-puzzle replay="${replay}"></xmas-tree-puzzle>`);
  assert.match(
    await page.text(part('replay')),
    /Tree · 5 rows · Easy The star is lit! · 00:23 · 11 moves · 1 hint · With help/,
  );
});
