import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cell, fingers, FULL_PAGE, line, part, usePages } from '../support/pages.js';

const site = usePages();
const PHONE = { size: [360, 640], touch: true };

async function started(body) {
  const page = await site.open(FULL_PAGE + body, PHONE);
  const touch = await fingers(page);
  await touch.stroke(await page.centre(part('start')), [], 30);
  await page.waitForSelector(part('pause'));
  return { page, touch };
}

const TETRIS = '<tetris-board queue="TOI" mode="zen"></tetris-board>';
const FROM = { x: 180, y: 250 };

test('dragging moves and lowers, a tap turns, a flick drops and a swipe up holds', async () => {
  const { page, touch } = await started(TETRIS);
  const half = (await page.$eval(part('well'), (well) => well.offsetWidth / 20)) + 1;
  await touch.stroke(FROM, line(4, half, 1), 40);
  await touch.stroke(FROM, line(6, 1, half), 60);
  assert.deepEqual((await page.snapshot()).piece.cells[0], [5, 16]);
  await touch.stroke(FROM, [], 60);
  await touch.stroke(FROM, line(4, 3, 30), 16);
  assert.deepEqual((await page.snapshot()).field, ['......T...', '......TT..', '......T...']);
  await touch.stroke(FROM, line(3, 0, -25), 30);
  assert.equal((await page.snapshot()).hold, 'O');
});

test('a shaky finger never drops a piece', async () => {
  const { page, touch } = await started(TETRIS);
  await touch.stroke(
    FROM,
    [
      [0, 14],
      [3, -9],
      [-2, 20],
      [1, -4],
      [2, 26],
    ],
    10,
  );
  await touch.stroke(
    FROM,
    [
      [25, 2],
      [50, 8],
      [75, 55],
    ],
    16,
  );
  await touch.stroke(
    FROM,
    [...line(4, 0, 30), ...Array.from({ length: 12 }, (_, step) => [step % 2, 120])],
    16,
  );
  assert.equal((await page.snapshot()).pieces, 0);
});

test('the buttons are at least 44 px, repeat, and work together', async () => {
  const { page, touch } = await started(TETRIS);
  const sizes = await page.game((game) =>
    [...game.shadowRoot.querySelectorAll('button')].flatMap((button) => [
      button.offsetWidth,
      button.offsetHeight,
    ]),
  );
  assert.deepEqual([sizes.length / 2, Math.min(...sizes) >= 44], [10, true]);
  const [left, turn] = [await page.centre('>>> .pad .left'), await page.centre('>>> .pad .cw')];
  await touch.send('touchStart', [{ ...left, id: 1 }]);
  await touch.send('touchStart', [
    { ...left, id: 1 },
    { ...turn, id: 2 },
  ]);
  await page.advance(400);
  await touch.send('touchEnd', []);
  await page.advance(400);
  const { piece } = await page.snapshot();
  assert.deepEqual([piece.rotation, piece.cells[0][0]], ['R', 0]);
});

test('fast taps add up, and do not zoom the page', async () => {
  const { page, touch } = await started('<xmas-tree-puzzle shape="fir"></xmas-tree-puzzle>');
  const tile = await page.centre(cell({ x: 4, y: 4 }));
  for (let taps = 0; taps < 6; taps++)
    for (const [type, points] of [
      ['touchStart', [tile]],
      ['touchEnd', []],
    ])
      await touch.send(type, points, 30);
  assert.deepEqual([(await page.snapshot()).moves, await page.evaluate(() => visualViewport.scale)], [6, 1]);
});

test('a long press locks without the contextmenu event, and opens no menu', async () => {
  const { page, touch } = await started('<xmas-tree-puzzle shape="fir"></xmas-tree-puzzle>');
  const tile = cell({ x: 4, y: 4 });
  await touch.send('touchStart', [await page.centre(tile)]);
  await page.advance(450);
  await touch.send('touchEnd', []);
  assert.match(await page.$eval(tile, (node) => node.ariaLabel), /locked/);
  assert.equal((await page.snapshot()).moves, 0);
  assert.equal(
    await page.$eval(tile, (node) =>
      node.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    ),
    false,
  );
});

test('two fingers zoom a large board, and one pans it', async () => {
  const { page, touch } = await started('<xmas-tree-puzzle rows="25"></xmas-tree-puzzle>');
  const box = () => page.box(cell({ x: 24, y: 12 }));
  const pair = (gap) => [
    { x: 180 - gap, y: 330, id: 1 },
    { x: 180 + gap, y: 330, id: 2 },
  ];
  await touch.send('touchStart', pair(20));
  for (const gap of [40, 70, 100]) await touch.send('touchMove', pair(gap));
  await touch.send('touchEnd', []);
  const zoomed = await box();
  await touch.stroke(FROM, line(6, 15, 0), 100);
  assert.ok(zoomed.width >= 24 && (await box()).x > zoomed.x + 30);
  assert.deepEqual([(await page.snapshot()).moves, await page.evaluate(() => visualViewport.scale)], [0, 1]);
});

for (const tag of ['xmas-tree-puzzle', 'tetris-board']) {
  test(`a finger scrolls past a ${tag} that is not being played`, async () => {
    const page = await site.open(`<${tag}></${tag}><div style="height: 3000px"></div>`, PHONE);
    await (await fingers(page)).stroke({ x: 180, y: 170 }, line(6, 0, -20), 50);
    await page.waitForFunction(() => scrollY > 50);
  });
}
