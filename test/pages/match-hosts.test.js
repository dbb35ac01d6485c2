// The match under the loader, and in the embed page, the maker and the kiosk.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { openKiosk } from '../support/kiosk.js';
import { inMatch, matchHelpers, openMatch } from '../support/match-page.js';
import { part, usePages } from '../support/pages.js';

const site = usePages();
const LOADER = '<script type="module" src="/dist/modules/loader.js"></script>';
const fetchedCode = () =>
  site.requests
    .filter((path) => path.endsWith('.js'))
    .map((path) => readFileSync(`.${path}`, 'utf8'))
    .join();
/** From the match's rules, its robot and its text. */
const MATCH_CODE = [/isRising/, /oversights/, /Block Duel/];

test('only a page with a match fetches its code', async () => {
  const board = await site.open(
    '<tetris-board autoplay></tetris-board><xmas-tree-puzzle></xmas-tree-puzzle>',
    { head: LOADER },
  );
  await board.press(part('help'));
  await board.waitForSelector('>>> .lesson');
  for (const code of MATCH_CODE) {
    assert.doesNotMatch(fetchedCode(), code);
    assert.doesNotMatch(readFileSync('dist/tinsel-arcade.js', 'utf8'), code);
  }
  const page = await openMatch(site, 'skill="3"', { head: LOADER });
  await page.begin();
  await page.advance(4000);
  assert.ok((await page.pieces())[1] > 0);
  for (const code of MATCH_CODE) assert.match(fetchedCode(), code);
  await page.press(inMatch('[part~=help]'));
  await page.waitForSelector(inMatch('.lesson'));
});

test('the embed page takes a match, and opens its shared replay', async () => {
  const page = matchHelpers(await site.visit('/dist/embed.html?game=match&opponent=person&wins=3'));
  assert.match(await page.text(inMatch('[part=card]')), /Player 2.*First to 3 wins/);
  await page.begin();
  await page.keyboard.press('KeyL');
  await page.giveUp(0);
  const replay = await page.match((element) => element.getReplay());
  const friend = matchHelpers(await site.visit(`/dist/embed.html#game=match&replay=${replay}`));
  await friend.advance(100);
  assert.deepEqual(await friend.round(), await page.round());
});

test('the maker opens a match’s design, and previews its win', async () => {
  const page = matchHelpers(await site.visit('/dist/maker.html', { size: [1280, 900] }));
  await (await page.waitForSelector('input[type=file]')).uploadFile('test/fixtures/design-v4.html');
  assert.deepEqual(await page.match(({ opponent, skill, wins }) => [opponent, skill, wins]), ['robot', 2, 3]);
  await page.press('maker-preview label::-p-text(Won)');
  await until(() => page.match((element) => element.querySelector('[slot=won]').checkVisibility()));
});

test('at the kiosk two play and have a rematch, and the next visitor gets the attract screen', async () => {
  const kiosk = matchHelpers(await openKiosk(site, 'message=Ask for a sticker'));
  await kiosk.tap('button.twoPlayers', '[part~=handicap-1] label:nth-child(2)', '[part~=start]');
  await kiosk.wait(1500);
  await kiosk.touch([
    await kiosk.placeOf('.player-0 .pad .hardDrop'),
    await kiosk.placeOf('.player-1 .pad .hardDrop'),
  ]);
  assert.deepEqual(await kiosk.pieces(), [1, 1]);
  await kiosk.giveUp(0);
  await kiosk.wait(5000);
  assert.ok(await kiosk.match((element) => element.querySelector('[slot=won]').checkVisibility()));
  await kiosk.tap('[part~=start]');
  await kiosk.wait(1500);
  const { status, players } = await kiosk.round();
  assert.deepEqual([status, players[0].field.length], ['playing', 3]);
  await kiosk.wait(60_000);
  assert.equal(await kiosk.screen(), 'attract');
});

test('two robots play the kiosk’s attract screen, unless matches are off', async () => {
  const kiosk = matchHelpers(await openKiosk(site, 'games=tetris'));
  await kiosk.wait(40_000);
  await kiosk.wait(5000);
  assert.equal(await kiosk.screen(), 'attract');
  assert.ok((await kiosk.pieces()).every((pieces) => pieces > 1));
  await kiosk.tap('button.playRobot', '[part~=skill] label:nth-child(2)', '[part~=start]');
  await kiosk.wait(1500);
  assert.equal(await kiosk.text('>>> .player-1 [part=name]'), 'Learner');
  for (const query of ['match=off', 'games=tree'])
    assert.equal(await (await openKiosk(site, query)).$('>>> button.playRobot'), null);
});
