// The host's own picture, colour and greeting, as a visitor sees them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { cell, FULL_PAGE, part, usePages } from '../support/pages.js';

const site = usePages();
const LOADER = '<script type="module" src="/dist/modules/loader.js"></script>';
const picture = (shapes) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="400" height="100">${shapes}</svg>`)}`;
const GREEN = picture('<rect width="400" height="100" fill="#0f0"/>');
const BAR = picture('<rect x="100" y="25" width="200" height="50" fill="#f00"/>');

const open = (attributes, content = '', options = {}) =>
  site.open(
    `${FULL_PAGE}<xmas-tree-puzzle seed="a" scene="plain" controls="play" ${attributes}>${content}</xmas-tree-puzzle>`,
    options,
  );
const start = async (page) => {
  await page.game((game) => game.start());
  await page.advance(2000);
  await page.settle();
};
const win = async (page) => {
  await page.game((game) => {
    if (game.snapshot().status === 'ready') game.start();
    while (game.snapshot().status === 'playing') game.send({ type: 'hint' });
  });
  await page.advance(2000);
  await page.settle();
};

/** The colour on screen at a place in something, given as shares of its width and height. */
async function colourAt(page, selector, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await page.box(selector);
  const clip = { x: Math.floor(x + width * across), y: Math.floor(y + height * down), width: 1, height: 1 };
  const shot = await page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false });
  return page.evaluate(async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
    await image.decode();
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(image, 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, shot);
}

const luminance = (colour) =>
  colour.reduce(
    (sum, value, channel) => sum + [0.2126, 0.7152, 0.0722][channel] * ((value / 255 + 0.055) / 1.055) ** 2.4,
    0,
  );
function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test('a face is hidden before a game and in a pause, lit by the power, and whole at the win', async () => {
  const page = await open('shape="egg" rows="6"', `<img slot="face" alt="Anna" src="${GREEN}">`, {
    head: LOADER,
  });
  const greenAt = async (...place) => {
    const [red, green] = await colourAt(page, ...place);
    return green - red > 200 ? 'bright' : green - red > 30 ? 'dim' : 'none';
  };
  const isReadOut = async () => JSON.stringify(await page.accessibility.snapshot()).includes('Anna');
  const [top, source] = [cell({ x: 2, y: 0 }), cell({ x: 2, y: 5 })];
  await until(() => page.$eval('img', (image) => image.assignedSlot !== null));
  assert.equal(await greenAt(top, 0.15, 0.15), 'none');
  await start(page);
  assert.deepEqual(
    [await greenAt(top, 0.15, 0.15), await greenAt(source, 0.3, 0.9), await isReadOut()],
    ['dim', 'bright', false],
  );
  await page.game((game) => game.pause());
  await page.settle();
  assert.equal(await greenAt(part('board'), 0.5, 0.05), 'none');
  await page.game((game) => game.resume());
  await win(page);
  assert.deepEqual([await colourAt(page, top), await isReadOut()], [[0, 255, 0], true]);
  assert.equal(await greenAt(part('board'), 0, 0), 'none', 'It keeps within the shape');
});

test('a face that fails leaves the wires, and a puzzle without one fetches no code for it', async () => {
  for (const content of ['', '<img slot="face" alt="" src="/missing.png">']) {
    const page = await open('shape="3x3"', content, { head: LOADER });
    await until(() => page.game((game) => Boolean(game.start)));
    await win(page);
    assert.ok(luminance(await colourAt(page, cell({ x: 1, y: 1 }))) > 0.5, 'A lit wire shows');
    if (!content) assert.doesNotMatch(site.requests.join(), /face-/);
  }
});

test('a logo shows whole on white, unless the page has chosen its fit', async () => {
  const seen = [];
  for (const style of ['', 'object-fit: cover']) {
    const page = await open(
      'shape="5x5"',
      `<picture slot="face"><img alt="" style="${style}" src="${BAR}"></picture>`,
    );
    await win(page);
    seen.push(await colourAt(page, part('board'), 0.05, 0.5), await colourAt(page, part('board'), 0.5, 0.3));
  }
  assert.deepEqual(seen.map(String), ['255,0,0', '255,255,255', '255,0,0', '255,0,0']);
});

test('a brand’s colour is kept, and the wires stand out from it as it changes', async () => {
  const page = await open('shape="3x3"');
  await start(page);
  const dark = 'xmas-tree-puzzle >>> [part=tile]:not(.lit, .bulb, .source)';
  for (const colour of [
    [248, 200, 220],
    [255, 255, 255],
    [128, 128, 128],
    [255, 0, 0],
    [0, 110, 230],
    [0, 0, 0],
  ]) {
    await page.game(
      (game, value) => game.style.setProperty('--tree-foliage', `rgb(${value})`),
      colour.join(),
    );
    await page.centre(dark);
    await page.settle();
    // Of any tile with two wires or more, one leaves by one of these three sides.
    const across = [];
    for (const place of [
      [0.5, 0.1],
      [0.5, 0.9],
      [0.1, 0.5],
    ])
      across.push(await colourAt(page, dark, ...place));
    assert.deepEqual(await colourAt(page, dark, 0.2, 0.2), colour);
    assert.ok(Math.max(...across.map((seen) => contrast(seen, colour))) >= 3, `${colour}`);
  }
});

test('a start screen promises a greeting only if there is one, and it shares a wide stage at the win', async () => {
  const promises = (page) => page.$eval('>>> [part~=card]', (card) => card.innerText.includes('waiting'));
  assert.equal(await promises(await open('rows="3"')), false);
  const page = await open('rows="3" label="From Ada"', '<p slot="won">Happy birthday!</p>', {
    size: [1280, 720],
  });
  assert.equal(await promises(page), true);
  await win(page);
  const [card, board] = await Promise.all(['card', 'board'].map((name) => page.box(part(name))));
  assert.ok(
    card.width > 420 && Math.abs(card.y + card.height / 2 - 360) < 20 && card.x + card.width < board.x,
  );
  assert.match(await page.$eval(part('card'), (node) => node.innerText), /From Ada/);

  const calendar = await site.open(
    '<tinsel-calendar today="2027-12-02"><p slot="door-1">Cocoa</p></tinsel-calendar>',
    {
      head: '<script src="/dist/tinsel-calendar.js"></script>',
    },
  );
  for (const door of [1, 2]) {
    await calendar.$eval('tinsel-calendar', (element, number) => element.open(number), door);
    await calendar.settle();
    assert.equal(await promises(calendar), door === 1);
  }
});
