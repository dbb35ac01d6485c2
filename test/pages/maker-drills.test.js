import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tetris } from '#lib/engine/index.js';
import { until } from '../../scripts/lib/wait.js';
import { fumenOf } from '../support/fumens.js';
import { designIn, openMaker } from '../support/maker.js';
import { usePages } from '../support/pages.js';

const site = usePages();
const drillOn = ({ queue, streak, target }) => ({ queue, streak, target });

test('a drill is built without code, and its page and its shortcode carry it', async () => {
  const maker = await openMaker(site, 'A Tetris exercise');
  const verdictIs = (pattern) => until(async () => pattern.test(await maker.text('maker-verdict')));
  await maker.fill('Pieces', 'T, [SX]p2');
  assert.match(await maker.text('.problem'), /^"\[SX]p2" at character 4/);
  assert.equal(await maker.text('.place mark'), '[SX]p2');
  await maker.fill('Pieces', '[SZ]!');
  await verdictIs(/^0 of all 2 deals.*no deal at all/);
  await maker.choose('[^T]p2,T Two others, then a T');
  await verdictIs(/^\d+ of all 30 deals/);
  await maker.fill('Pieces', '[TO]!');
  await maker.set(maker.control('Deals to solve in a row'), '3');
  await maker.choose('Paste stacks');
  await maker.fill('A fumen with a stack on each page, or rows of . and #', '...#......\n\n...#.....#');
  await maker.choose('Add them');
  await maker.choose('2');
  await maker.press('#target-8-9');
  await verdictIs(/^2 of all 2 deals can be solved: 100%\.$/);
  const drill = { queue: '[TO]!', streak: 3, target: '...#......;...#....##' };
  assert.deepEqual(await maker.preview(drillOn), drill);
  await maker.choose('Won');
  await until(() => maker.preview((game) => game.snapshot().status === 'won'));

  const page = await site.visit(pathToFileURL(await maker.download('Download the page')).href);
  assert.deepEqual(await page.game(drillOn), drill);
  await maker.choose('WordPress');
  assert.match(await maker.text('maker-finish pre'), /queue="\(TO\)!" streak="3"/);
});

test('a pasted opener asks for its spin, also as a drill, unless the owner chooses the goal', async () => {
  const maker = await openMaker(site, 'A Tetris exercise');
  const taskOn = (game) => ['clears', 'field', 'queue'].map((name) => game.getAttribute(name));
  await maker.choose('Paste a fumen');
  await maker.fill('Fumen', fumenOf({ field: 'L__ZZ_S___/LTTTZZSSOO/LLTIIIISOO' }));
  await maker.fill('Pieces', 'ILSO[TZ]!');
  await until(async () => /^2 of all 2 deals/.test(await maker.text('maker-verdict')));
  const page = await site.visit(pathToFileURL(await maker.download('Download the page')).href);
  assert.deepEqual(await page.game(taskOn), ['t-spin-double', null, 'ILSO[TZ]!']);
  await maker.choose('Choose the goal myself');
  assert.deepEqual(await maker.preview(taskOn), [null, null, 'ILSO[TZ]!']);
  await maker.choose('A diagram to try');
  assert.equal(
    await maker.preview(({ localName, queue }) => `${localName} ${queue}`),
    'tetris-diagram ILSO[TZ]!',
  );
});

test('a drill’s page opens whole', async () => {
  const page = 'test/fixtures/design-v3-drill.html';
  const maker = await openMaker(site);
  await maker.upload('Open a page that you made here', page);
  assert.deepEqual(designIn(await maker.download('Download the page')), { ...designIn(page), version: 5 });
});

test('the maker leads to the lesson, whose every exercise can be solved', async () => {
  const maker = await openMaker(site, 'A Tetris exercise', { address: '/dist/site/index.html' });
  const link = await maker.waitForSelector(maker.control('See a whole lesson, to copy (in English)'));
  const lesson = await site.visit(await link.evaluate(({ href }) => href), { size: [360, 640] });
  // The spin, by the lesson's own words.
  await lesson.$eval('#spin', (board) => board.scrollIntoView());
  await lesson.waitForSelector('#spin >>> [part~=start]');
  await lesson.$eval('#spin', (board) => board.focus());
  await lesson.settle();
  for (const key of ['KeyZ', 'ArrowLeft', 'ArrowLeft']) await lesson.keyboard.press(key);
  await lesson.keyboard.down('ArrowDown');
  await lesson.advance(2000);
  await lesson.keyboard.up('ArrowDown');
  for (const key of ['KeyZ', 'Space']) await lesson.keyboard.press(key);
  assert.equal((await lesson.snapshot()).status, 'won');

  const boards = await lesson.$$('tetris-board');
  assert.equal(boards.length, 4);
  for (const board of boards) {
    await board.scrollIntoView();
    await until(() => board.evaluate((game) => game.matches(':defined')));
    for (let left = await board.evaluate(({ streak }) => streak ?? 1); left > 0; left--) {
      await board.evaluate((game) => game.start());
      await until(() => board.evaluate((game) => game.snapshot().status === 'playing'));
      let state = tetris.create(await board.evaluate((game) => game.snapshot().options));
      for (let commands; (commands = tetris.suggest(state)).length;) {
        await board.evaluate((game, all) => all.forEach((command) => game.send(command)), commands);
        for (const command of commands) ({ state } = tetris.step(state, { ...command, at: 0 }));
      }
      assert.equal(await board.evaluate((game) => game.snapshot().status), 'won');
    }
    await until(async () => (await board.$('[slot=won]')).isVisible());
  }
  const diagrams = await lesson.$$eval('tetris-diagram', (all) => all.map((one) => one.snapshot().pages));
  assert.deepEqual(diagrams, [1, 1, 1, 1]);
  assert.equal(await lesson.$eval('html', ({ scrollWidth }) => scrollWidth), 360);
});
