import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { until } from '../../scripts/lib/wait.js';
import { fixture } from '../support/fixtures.js';
import { openKiosk, startingAt } from '../support/kiosk.js';
import { fileWith, openMaker } from '../support/maker.js';
import { usePages } from '../support/pages.js';

const site = usePages();
/** Pastel pink, with a blue top left quarter, on a sheet of white paper. */
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><path fill="#fff" d="M0 0h40v30H0z"/>
  <path fill="#f8b6d2" d="M14 4h22v22H14z"/><path fill="#00f" d="M14 4h11v11H14z"/></svg>`;

/** Of three places down the face's diagonal, which are blue. */
const bluesOf = (maker) =>
  maker.preview(async (game) => {
    const face = game.querySelector('[slot=face]');
    await face.decode();
    const context = new OffscreenCanvas(100, 100).getContext('2d');
    context.drawImage(face, 0, 0, 100, 100);
    return [3, 47, 53]
      .map((at) => context.getImageData(at, at, 1, 1).data)
      .map(([red, , blue]) => red < 99 && blue > 99)
      .join();
  });

test('a card takes its scene, its backdrop, and its logo’s own colour and face into the finished page', async () => {
  const maker = await openMaker(site, 'A card');
  const logo = fileWith('pink.svg', LOGO);
  await maker.choose('Plain');
  await maker.choose('Auto');
  assert.equal(await maker.value('Message'), 'Well done!');
  await maker.upload('Use my own backdrop', logo);
  await maker.upload('Add a logo', logo);
  await maker.waitForSelector(maker.control('Change the logo'));
  await maker.choose('A picture');
  await maker.choose('Show this picture inside the shape');
  await until(async () => (await bluesOf(maker)) === 'true,true,false');
  // A tile above and to the left makes the box larger, and the picture stays under its own tiles.
  await maker.press('.grid i');
  await until(async () => (await bluesOf(maker)) === 'false,true,true');

  const card = await site.visit(pathToFileURL(await maker.download('Download the page')).href);
  assert.deepEqual(
    await card.game((game) => [
      game.scene,
      game.theme,
      game.style.getPropertyValue('--tree-foliage'),
      [...game.children].map(({ slot }) => slot),
    ]),
    ['plain', 'auto', '#f8b6d2', ['logo', 'backdrop', 'face', 'won']],
  );
  const grounds = [];
  for (const value of ['dark', 'light']) {
    await card.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    grounds.push(await card.$eval('html', (root) => getComputedStyle(root).backgroundColor));
  }
  assert.deepEqual(grounds, ['rgb(21, 24, 30)', 'rgb(241, 243, 246)']);
});

test('a new card starts in today’s scene, and its egg keeps the brand’s colour', async () => {
  const maker = await openMaker(site, 'A card', { today: '2027-03-10T12:00' });
  assert.equal(await maker.value('Message'), 'Happy spring!');
  await maker.upload('Add a logo', fileWith('pink.svg', LOGO));
  await maker.press('[aria-label="Its colour in the logo’s #f8b6d2"]');
  for (const words of ['Egg', 'Large']) await maker.choose(words);
  await until(() => maker.preview(({ shape, rows }) => shape === 'egg' && rows === 13));
  assert.deepEqual(
    await maker.preview(({ scene, style }) => [scene, style.getPropertyValue('--tree-foliage')]),
    ['spring', '#f8b6d2'],
  );
});

test('a calendar in another scene is a countdown, which needs a date of its own', async () => {
  const maker = await openMaker(site, 'An advent calendar or countdown');
  await maker.choose('Spring');
  await maker.choose('Scatter the doors');
  assert.doesNotMatch(await maker.$eval('tinsel-maker', ({ innerText }) => innerText), /advent|1 December/i);
  assert.match(await maker.text('maker-finish .flag'), /Choose the day/);
  await maker.set(maker.control('The first door opens on'), '2027-03-05');
  assert.deepEqual(await maker.preview(({ scene, shuffle, starts }) => [scene, shuffle, starts]), [
    'spring',
    true,
    '2027-03-05',
  ]);
  assert.match(readFileSync(await maker.download('Download anyway'), 'utf8'), /<title>Countdown</);
});

test('a kiosk follows the date between visitors, keeps its scores, and names a wrong scene', async () => {
  const kiosk = await openKiosk(site, 'scene=auto&hemisphere=Southern&games=tree&lang=zh&idle=30', {
    prepare: startingAt('2027-01-06T23:59:50'),
  });
  const seen = async () => [
    await kiosk.game((game) => game.scene),
    /圣诞/.test(await kiosk.text('>>> .lobby')),
  ];
  assert.deepEqual(await seen(), ['winter', true]);
  await kiosk.tap('.choices .tree');
  await kiosk.wait(15_000);
  assert.equal(await kiosk.game((game) => game.scene), 'winter');
  await kiosk.wait(20_000);
  assert.deepEqual(await seen(), ['summer', false]);

  const other = await openKiosk(site, 'scene=party&games=tetris');
  await other.withScores([
    {
      ...fixture('kiosk-score-v2.json'),
      game: 'tetris',
      list: 'tetris/marathon',
      value: 70,
      initials: 'ABC',
    },
  ]);
  assert.equal((await other.lists())[1], 'ABC70');
  await other.goto(other.url().replace('party', 'easter'));
  assert.match(await other.text('>>> .fault'), /scene="easter".*spring.*auto/);
});
