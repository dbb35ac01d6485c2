// A first visit on a phone, by someone who taps twice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { cell, fingers, FULL_PAGE, line, part, usePages } from '../support/pages.js';
import { clicksToSolve, LONG_HINT } from '../support/play.js';
import { untilSaved } from '../support/stored.js';

const site = usePages();
const [UPRIGHT, SIDEWAYS] = [
  [360, 640],
  [844, 340],
];
const TALL = '<div style="height: 3000px"></div>';
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

async function onPhone(body, size = UPRIGHT, options = {}) {
  const page = await site.open(body, { size, touch: true, ...options });
  const touch = await fingers(page);
  const tapAt = async (point, wait) => (
    await touch.send('touchStart', [point], wait),
    touch.send('touchEnd', [], 40)
  );
  /** `wait` is the time since the last touch, and `times` how many follow in quick succession. */
  const tap = async (selector, { times = 1, wait = 1000 } = {}) => {
    const point = await page.centre(selector);
    for (let count = 0; count < times; count++) await tapAt(point, count ? 120 : wait);
  };
  return { page, touch, tap, status: async () => (await page.snapshot()).status };
}

test('bare elements on a phone have tiles of 36 px and cells of 22 px', async () => {
  const tree = await onPhone('<xmas-tree-puzzle></xmas-tree-puzzle>');
  await tree.tap(part('start'));
  await tree.page.centre(part('board'));
  assert.equal((await tree.page.snapshot()).options.shape, 'fir');
  assert.ok((await tree.page.box(part('tile'))).width >= 36);
  const blocks = await onPhone('<tetris-board></tetris-board>');
  await blocks.tap(part('start'));
  assert.ok(
    (await blocks.page.box(part('well'))).width >= 220 && (await blocks.page.box(part('pad'))).bottom <= 640,
  );
});

test('the shape is the player’s choice, and only an open shape starts on the fir', async () => {
  const { page, tap } = await onPhone('<xmas-tree-puzzle></xmas-tree-puzzle>');
  const shapeWith = (attributes) =>
    page.evaluate((attributes) => {
      const game = document.body.appendChild(
        Object.assign(document.createElement('xmas-tree-puzzle'), { storage: 'off', ...attributes }),
      );
      return game.snapshot().options.shape;
    }, attributes);
  await tap(`${part('shape')} [aria-label=Heart]`);
  assert.equal((await page.snapshot()).options.shape, 'heart');
  const shapes = [];
  for (const attributes of [{ autostart: true }, { rows: 9 }, { seed: 'daily' }])
    shapes.push(await shapeWith(attributes));
  assert.deepEqual(shapes, ['fir', 'tree', 'tree']);
});

for (const size of [UPRIGHT, SIDEWAYS]) {
  test(`at ${size.join('×')} the tree is won by touch, and no second tap presses anything`, async () => {
    const { page, tap, status } = await onPhone(
      `${FULL_PAGE}<xmas-tree-puzzle seed="thumbs" rows="4"><p slot="won">Merry Christmas!</p></xmas-tree-puzzle>`,
      size,
    );
    await tap(part('start'), { times: 2 });
    assert.deepEqual(
      [await status(), (await page.snapshot()).moves, await page.$('>>> .tools [aria-pressed=true]')],
      ['playing', 0, null],
    );
    for (const [name, expected] of [
      ['pause', 'paused'],
      ['help', 'paused'],
      ['close', 'paused'],
      ['resume', 'playing'],
    ]) {
      await tap(part(name), { times: 2 });
      assert.deepEqual([await status(), (await page.snapshot()).moves], [expected, 0], name);
    }
    for (const place of clicksToSolve((await page.snapshot()).puzzle)) await tap(cell(place));
    await tap(part('start'), { wait: 300 });
    assert.deepEqual([await status(), (await page.snapshot()).assisted], ['won', false]);

    const sizeOf = (selector) => page.$eval(selector, (node) => parseFloat(getComputedStyle(node).fontSize));
    assert.ok(
      (await sizeOf('[slot=won]')) >
        1.3 * Math.max(await sizeOf(part('heading')), await sizeOf(part('start'))),
    );
    assert.ok(!meet(await page.box(part('card')), await page.box(part('board'))));
    await tap(part('start'));
    assert.equal(await status(), 'playing');
  });

  test(`at ${size.join('×')} the blocks top out under a busy thumb, and the result stays`, async () => {
    const { page, tap, status } = await onPhone(
      `${FULL_PAGE}<tetris-board seed="thumbs"></tetris-board>`,
      size,
    );
    await tap(part('start'), { times: 2 });
    const { pieces, assisted, hold, piece } = await page.snapshot();
    assert.deepEqual([pieces, assisted, hold, piece.rotation], [0, false, null, '0']);
    await page.game((game) => game.addEventListener('game-start', () => (window.restarted = true)));
    await tap('>>> .pad .hardDrop');
    for (let drops = 0; drops < 30 && (await status()) === 'playing'; drops++)
      await tap('>>> .pad .hardDrop', { wait: 200 });
    await tap(part('start'), { wait: 200, times: 2 });
    assert.deepEqual(
      [await status(), await page.evaluate(() => window.restarted), await page.$(part('replay'))],
      ['lost', undefined, null],
    );
  });

  test(`at ${size.join('×')} no touch scrolls the page from the countdown on, and half a well out of view pauses`, async () => {
    const { page, touch, tap, status } = await onPhone(
      `<tetris-board mode="sprint"></tetris-board>${TALL}`,
      size,
    );
    await tap(part('start'));
    const well = await page.box(part('well'));
    for (const wait of [0, 1500]) {
      await page.advance(wait);
      for (const from of [
        { x: size[0] / 2, y: Math.min(size[1] - 3, well.bottom + 12) },
        { x: 12, y: 150 },
      ])
        await touch.stroke(from, line(5, 0, -20), 50);
    }
    assert.deepEqual([await status(), await page.evaluate(() => scrollY)], ['playing', 0]);
    await page.evaluate((top) => scrollTo(0, top), well.top + 0.6 * well.height);
    await until(async () => (await status()) === 'paused');
  });
}

test('a first-time player is pointed at a tile that lights something, again when stuck, and it is no help', async () => {
  const { page, tap } = await onPhone(
    '<xmas-tree-puzzle seed="a" shape="fir"></xmas-tree-puzzle><tetris-board></tetris-board>',
  );
  await tap(part('start'));
  await page.advance(1100);
  const lit = async () => (await page.snapshot()).lit;
  const before = await lit();
  await tap('>>> .coach');
  assert.deepEqual(
    [(await lit()) > before, (await page.snapshot()).assisted, await page.$('>>> .coach')],
    [true, false, null],
  );
  await page.advance(16_000);
  await page.waitForSelector('>>> .coach');
  await untilSaved(page);
  await page.reload();
  await tap(part('resume'));
  assert.equal(await page.$('>>> .coach'), null);
  await page.$eval('tetris-board', (game) => (game.scrollIntoView(), game.start()));
  await page.waitForSelector('>>> .coach .hand');
});

test('help opens with a moving picture, and names keys only where there are some', async () => {
  for (const tag of ['xmas-tree-puzzle', 'tetris-board']) {
    const { page, tap } = await onPhone(`<${tag}></${tag}>`);
    await tap(part('help'));
    assert.ok(
      await page.$eval(
        '>>> .body > :first-child',
        (picture) => picture.getAnimations({ subtree: true }).length,
      ),
    );
    assert.match(await page.text(part('panel')), /tap .* robot.* take the game back\.$/i);
    const desk = await site.open(`<${tag}></${tag}>`);
    await desk.press(part('help'));
    assert.match(await desk.text(part('panel')), /^(?!.*\btap\b).*Space/i);
  }
});

test('on a phone the robot is one step behind Pause, and can be taken back', async () => {
  const { page, tap } = await onPhone('<tetris-board></tetris-board>');
  for (const name of ['start', 'pause', 'autoplay']) await tap(part(name));
  await page.advance(3000);
  await tap(part('autoplay'));
  const { pieces, status } = await page.snapshot();
  await page.advance(3000);
  assert.deepEqual([pieces > 1, status, (await page.snapshot()).pieces], [true, 'playing', pieces]);
});

test('a zoomed tree pans without locking or scrolling, keeps hints clear of their note, and is whole at the end', async () => {
  const { page, touch, tap } = await onPhone(
    `<xmas-tree-puzzle seed="zoom" rows="7"></xmas-tree-puzzle>${TALL}`,
  );
  for (const name of ['start', 'zoom-in', 'zoom-in']) await tap(part(name));
  const from = { x: 180, y: 330 };
  await touch.send('touchStart', [from], 1000);
  await page.advance(600);
  for (const [dx, dy] of line(8, 5, -35)) await touch.send('touchMove', [{ x: from.x + dx, y: from.y + dy }]);
  // The finger rests before it lifts. After a flick, Chromium would swallow the next tap.
  await touch.send('touchEnd', [], 500);
  assert.deepEqual([await page.$('>>> .locked'), await page.evaluate(() => scrollY)], [null, 0]);

  const hint = async () => (await page.game((game) => game.send({ type: 'hint' })), page.settle());
  for (let hints = 0; hints < 40 && (await page.snapshot()).status === 'playing'; hints++) {
    await hint();
    assert.ok(!meet(await page.box(part('note')), await page.box('>>> .hinted')));
    await hint();
  }
  await page.centre(part('board'));
  const whole = await page.box(part('board'));
  assert.ok((await page.snapshot()).status === 'won' && whole.left >= 0 && whole.right <= 360);
  for (const name of ['watch', 'zoom-in']) await tap(part(name));
  assert.ok((await page.box(part('board'))).width > 360);
});

test('a long hint goes in steps, draws its wrong turn, and is still there after a pause', async () => {
  const { page, tap } = await onPhone(`<xmas-tree-puzzle puzzle="${LONG_HINT}"></xmas-tree-puzzle>`);
  for (const name of ['start', 'hint']) await tap(part(name));
  const first = await page.text(part('note'));
  assert.match(first, /^1\/2 Turned as drawn, this tile would close a loop/);
  assert.ok((await page.box('>>> .reasoning path')).width > 20 && (await page.$$('>>> .clue')).length >= 3);
  for (const name of ['pause', 'resume']) await tap(part(name));
  assert.equal(await page.text(part('note')), first);
  await tap(part('next-step'));
  assert.match(await page.text(part('note')), /^2\/2 .*Step 1 ruled out one way.* only one way/);
});

test('one Enter or Space too many leaves the result on screen', async () => {
  const page = await site.open('<xmas-tree-puzzle puzzle="3x2:8c8176" autostart></xmas-tree-puzzle>');
  await page.game((game) => game.focus());
  const session = await page.createCDPSession();
  let timestamp = Date.now() / 1000;
  const press = async (key, wait) => {
    const fields = {
      key,
      code: key === ' ' ? 'Space' : key,
      windowsVirtualKeyCode: { Enter: 13, ' ': 32 }[key],
    };
    const text = { Enter: '\r', ' ': ' ' }[key];
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', {
        type,
        ...fields,
        text,
        timestamp: (timestamp += wait / 2000),
      });
    await page.settle();
    return (await page.snapshot()).status;
  };
  const statuses = [];
  for (const [key, wait] of [
    ['ArrowUp', 200],
    ['Home', 200],
    ['Enter', 200],
    ['Enter', 200],
    ['Enter', 200],
    ['Enter', 200],
    [' ', 200],
    ['Enter', 2000],
  ])
    statuses.push(await press(key, wait));
  assert.deepEqual(statuses.slice(3), ['playing', 'won', 'won', 'won', 'playing']);
});

test('Start brings a well that is mostly off screen into view', async () => {
  const { page, tap, status } = await onPhone(`<tetris-board></tetris-board>${TALL}`);
  await page.evaluate(() => scrollTo(0, 420));
  await tap(part('start'));
  assert.deepEqual([await status(), (await page.box(part('well'))).top >= 0], ['playing', true]);
});
