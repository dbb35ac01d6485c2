// Logos as designers save them, and a calendar full of photographs.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { until } from '../../scripts/lib/wait.js';
import { designIn, fileWith, openMaker } from '../support/maker.js';
import { usePages } from '../support/pages.js';

const site = usePages();
const OPEN = 'Open a page that you made here';
const TRIANGLE = '<path d="M50 5L95 95H5z"/>';
const svg = (attributes, content) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;

async function newCardWith(maker, drawing) {
  await maker.evaluate(() => (location.hash = 'card/new'));
  await maker.upload('Add a logo', fileWith('logo.svg', drawing));
  await maker.waitForSelector('.thumbnail');
}

async function shapeFrom(maker, drawing) {
  await newCardWith(maker, drawing);
  await maker.choose('A picture');
  await maker.waitForSelector(maker.control('Change the shape’s picture'));
  const rows = (await maker.preview((game) => game.getAttribute('shape'))).split('/');
  const advice = await maker.$$eval('.flag', (flags) =>
    flags.map(({ textContent }) => textContent.trim()).join(),
  );
  return { rows, advice };
}

/** Smooth colours under grain, which a PNG can't pack, with clear corners. */
function drawPhotograph() {
  const context = Object.assign(document.createElement('canvas'), { width: 720, height: 720 }).getContext(
    '2d',
  );
  const picture = context.createImageData(720, 720);
  for (let pixel = 0, chance = 1; pixel < 720 * 720; pixel++) {
    const [x, y] = [pixel % 720, Math.floor(pixel / 720)];
    const shade = (wave) =>
      128 + 80 * Math.sin(wave) + (((chance = (chance * 48271) % 2147483647) % 64) - 32);
    picture.data.set(
      [shade(x / 40), shade(y / 30), shade((x + y) / 50), Math.hypot(x - 360, y - 360) < 470 ? 255 : 0],
      4 * pixel,
    );
  }
  context.putImageData(picture, 0, 0);
  return context.canvas.toDataURL();
}

test('a drawing traces the same, however its size is given', async () => {
  const maker = await openMaker(site);
  const sizes = [
    'width="100%" height="100%"',
    '',
    'width="2em" height="2em"',
    'width="100" height="100"',
    'viewBox="0 0 100 100" style="width: 1em"',
  ];
  const drawings = [
    ...sizes.map((size) => svg(size, TRIANGLE)),
    svg('', `<rect width="100%" height="100%" fill="#fff"/>${TRIANGLE}`),
    svg(
      'viewBox="0 0 100 100"',
      `${TRIANGLE}<foreignObject width="1" height="1"><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>`,
    ),
  ];
  for (const drawing of drawings) {
    const widths = (await shapeFrom(maker, drawing)).rows.map((row) => row.replaceAll('.', '').length);
    assert.deepEqual(
      [widths, widths[0] <= 2, widths.at(-1)],
      [widths.toSorted((a, b) => a - b), true, 11],
      drawing,
    );
  }
});

test('a letter on a plate is traced as the letter, a long name gets advice, and an empty picture is named', async () => {
  const maker = await openMaker(site);
  const plate = await shapeFrom(
    maker,
    svg(
      'viewBox="0 0 100 100"',
      '<rect width="100" height="100" rx="20" fill="#c00"/><path fill="#fff" d="M25 25h50v14H57v36H43V39H25z"/>',
    ),
  );
  assert.deepEqual([plate.rows[0], plate.rows.at(-1), plate.advice], ['###########', '....###....', '']);
  const name = await shapeFrom(
    maker,
    svg('viewBox="0 0 300 50"', '<text y="40" font-size="44" font-family="sans-serif">Northwind</text>'),
  );
  assert.match(name.advice, /too long and thin/);
  await maker.upload('Change the logo', fileWith('logo.svg', svg('', '')));
  await maker.says(/Nothing shows in that picture/);
});

test('31 photographs with clear corners make a page under 5 MB, whose weight is shown and which opens again', async () => {
  const maker = await openMaker(site, 'An advent calendar or countdown');
  const photograph = await maker.evaluate(drawPhotograph);
  await maker.upload('Add a picture', fileWith('photo.png', Buffer.from(photograph.split(',')[1], 'base64')));
  await maker.waitForSelector('.thumbnail');
  const { length } = await maker.$eval('.thumbnail', ({ src }) => src);
  assert.ok(photograph.length > 1.4e6 && length <= 130_000, `${length}`);

  // Version 1 kept such pictures as they were.
  const design = { version: 1, id: 'heavy', doorCount: 31, doors: Array(31).fill({ picture: photograph }) };
  const sealed = deflateRawSync(JSON.stringify({ kind: 'calendar', design }), { level: 1 }).toString(
    'base64',
  );
  assert.ok(sealed.length > 45e6);
  await maker.choose('‹ Back');
  await maker.upload(
    OPEN,
    fileWith('heavy.html', `<script type="text/plain" id="tinsel-design">${sealed}</script>`),
  );
  await maker.choose('Make the pictures smaller');
  await maker.says(/The pictures are smaller/);
  const [shown, page] = [parseFloat(await maker.text('.weight')), await maker.download('Download the page')];
  const megabytes = statSync(page).size / 1e6;
  assert.ok(megabytes < 5 && Math.abs(megabytes - shown) < 0.15, `${megabytes} MB, shown as ${shown}`);

  const later = await openMaker(site);
  await later.upload(OPEN, page);
  await until(async () => (await later.$$('.tick')).length === 31);
  assert.equal(designIn(page).id, 'heavy');
});

test('a logo loses its clear margins, and gets a plate only if its edges would be lost', async () => {
  const maker = await openMaker(site);
  const logoFrom = async (content) => {
    await newCardWith(maker, svg('viewBox="0 0 210 297"', content));
    const shape = await until(() =>
      maker.$eval('.thumbnail', (logo) => Math.round(logo.naturalWidth / logo.naturalHeight)),
    );
    return [shape, await maker.preview((game) => game.querySelector('[slot=logo]').style.backgroundColor)];
  };
  const mark = '<path fill="#ff5a4a" d="M60 100h30v30H60z"/>';
  assert.deepEqual(await logoFrom(`${mark}<path fill="#111" d="M95 110h55v6H95z"/>`), [
    3,
    'rgb(255, 255, 255)',
  ]);
  assert.deepEqual(await logoFrom(`${mark}<path fill="#111" d="M65 105h20v20H65z"/>`), [1, '']);
  assert.deepEqual(await logoFrom('<rect width="210" height="297" fill="#012"/>'), [1, '']);
});
