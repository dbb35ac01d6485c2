import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { verifyReplay } from '#lib/engine/index.js';
import { until } from '../../scripts/lib/wait.js';
import { exportOf, TREE, treeEntry } from '../support/entrants.js';
import { designIn, fileWith, openMaker } from '../support/maker.js';
import { helpers, part, usePages } from '../support/pages.js';
import { clicksToSolve } from '../support/play.js';

const site = usePages();
const BOARD = 'tinsel-leaderboard';
const FIXTURE = 'test/fixtures/design-v5.html';

const on = (time) => `Date.now = () => ${Date.parse(time)}`;
const untilRows = (page, count, selector = BOARD) =>
  until(() => page.$eval(selector, (board, count) => board.snapshot?.()?.rows.length === count, count));

/** `use` runs a function on the game. */
async function win(use) {
  const puzzle = await use((game) => (game.start(), game.snapshot().puzzle));
  await use(
    (game, clicks) => clicks.forEach((place) => game.send({ type: 'rotate', ...place })),
    clicksToSolve(puzzle),
  );
}

function serve(zip) {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) site.files.set(`/${path}`, bytes);
}

async function openFixture(options) {
  const maker = await openMaker(site, undefined, options);
  await maker.upload('Open a page that you made here', FIXTURE);
  return maker;
}

test('a contest with a hosted form goes from the maker to its entrants, the desk and back', async () => {
  const maker = await openMaker(site, 'A contest', { realTime: true });
  assert.match(await maker.text('maker-finish .flag'), /Paste your form’s prefilled link/);
  await maker.fill('The prefilled link', `${site.origin}/form?entry.7=REPLAY`);
  await maker.fill('Terms', 'One <b>prize</b>, by a draw.');
  await maker.set(maker.control('Last day for entries'), '2027-04-01');
  await untilRows(maker, 5, `maker-screen >>> ${BOARD}`);
  site.files.set('/contest.html', readFileSync(await maker.download('Download the page')));

  const page = await site.visit('/contest.html', { realTime: true, prepare: on('2027-03-01T12:00') });
  await win(page.game);
  const replay = new URL(await page.$eval(part('enter'), ({ href }) => href)).searchParams.get('entry.7');
  assert.equal(verifyReplay(replay).status, 'won');
  assert.equal(await page.$(`${BOARD} >>> form`), null);
  assert.ok(
    await page.$eval('[slot=terms]', (terms) => terms.checkVisibility() && terms.textContent.includes('<b>')),
  );

  await maker.choose('Open the desk');
  await (
    await maker.waitForSelector('tinsel-desk >>> [type=file]')
  ).uploadFile(fileWith('a.csv', `${exportOf(2)}\n2027-03-02,me@example.org,me@example.org,${replay}`));
  await maker.press('tinsel-desk >>> section:last-of-type button.main');
  assert.match(
    await maker.text('tinsel-desk >>> section:last-of-type [role=status]'),
    /The best 3 are added/,
  );
  await maker.choose('‹ Back');
  await maker.fill('File name', 'again');
  const again = await maker.download('Download the page');
  assert.doesNotMatch(JSON.stringify(designIn(again)), /@/);
  const late = await site.visit(`file://${again}`, {
    realTime: true,
    prepare: on('2027-04-03T12:00'),
  });
  await untilRows(late, 3);
  await win(late.game);
  await late.waitForSelector(part('challenge'));
  assert.equal(await late.$(part('enter')), null, 'The contest has closed');
});

test('a version 5 page opens whole, its HTML and iframe show its list, and its preview sends nothing', async () => {
  const maker = await openFixture({ realTime: true, address: '/dist/site/index.html' });
  const file = await maker.download('Download the page');
  assert.deepEqual(designIn(file), designIn(FIXTURE));
  await untilRows(await site.visit(`file://${file}`, { realTime: true }), 1);
  await maker.bringToFront();
  await maker.fill('The address that takes the post', `${site.origin}/enter`);
  const inPreview = (selector) => `maker-screen >>> ${BOARD} >>> ${selector}`;
  await maker.evaluate(() => {
    const { fetch } = window;
    window.posts = 0;
    window.fetch = (address, options) =>
      options?.method === 'POST' ? void window.posts++ : fetch(address, options);
  });
  await win(maker.preview);
  await maker.waitForSelector(inPreview('[part~=send]:not([aria-disabled])'));
  await maker.$eval(inPreview('[name=terms]'), (box) => box.click());
  await maker.type(inPreview('[name=name]'), 'Ann');
  await maker.type(inPreview('[name=email]'), 'ann@example.org\n');
  await maker.$eval(inPreview('[part~=send]'), (send) => send.click());
  assert.equal(await maker.evaluate(() => window.posts), 0);

  await maker.choose('HTML for my page');
  serve(await maker.download('Download the files'));
  const page = await site.visit('/example.html', { realTime: true, prepare: on('2027-03-01T12:00') });
  await untilRows(page, 1);
  assert.equal(await page.$eval(BOARD, ({ action }) => action), `${site.origin}/enter`);
  await page.waitForSelector(`${BOARD} >>> form`);

  await maker.choose('An iframe');
  await maker.choose('In a file beside the page');
  site.files.clear();
  serve(await maker.download('Download the files'));
  const host = await site.open(await maker.text('pre'), { head: '', realTime: true });
  await untilRows(helpers(await (await host.$('iframe')).contentFrame()), 1);
});

test('a finished card keeps its person and takes a challenge, on opening and later', async () => {
  const maker = await openMaker(site, 'A card');
  await maker.fill('Title', 'For {name}');
  const file = await maker.download('Download anyway');
  site.files.set('/card.html', readFileSync(file));
  const [[hash, name]] = Object.entries(JSON.parse(readFileSync('test/fixtures/card-links-v1.json', 'utf8')));
  const challenge = `tinsel-challenge=1.p0.0.${treeEntry({ ...TREE, seed: designIn(file).id }, 1)}`;
  const page = await site.visit(`/card.html${hash}&${challenge}`, { realTime: true });
  assert.equal(await page.title(), `For ${name}`);
  await page.waitForSelector(part('race-result'));

  const plain = await site.visit('/card.html', { realTime: true });
  await plain.game((game) => (game.isFirst = true));
  await plain.evaluate((hash) => (location.hash = hash), challenge);
  await plain.waitForSelector(part('race-result'));
  assert.ok(await plain.game((game) => game.isFirst));
});
