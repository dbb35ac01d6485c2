import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tetris } from 'tinsel-arcade/engine';
import { fixture } from '../support/fixtures.js';
import { cell, html, scratchFolder, usePages } from '../support/pages.js';
import { clicksToSolve, keyFor } from '../support/play.js';
import { atMost } from '../support/loops.js';

const site = usePages();

function openFromDisk(body, options) {
  const folder = scratchFolder();
  copyFileSync('dist/tinsel-arcade.js', `${folder}/tinsel-arcade.js`);
  writeFileSync(`${folder}/page.html`, html(body, '<script src="tinsel-arcade.js"></script>'));
  return site.visit(pathToFileURL(`${folder}/page.html`).href, { size: [900, 1250], ...options });
}

for (const attribute of ['', `puzzle="${fixture('net-games.json')[8].id}"`]) {
  test(`real clicks light the star on ${attribute || 'a generated tree'}`, async () => {
    const page = await openFromDisk(
      `<xmas-tree-puzzle ${attribute}><p slot="won">Merry Christmas!</p></xmas-tree-puzzle><tetris-board></tetris-board>`,
      { realTime: true },
    );
    await page.press('xmas-tree-puzzle >>> [part~=start]');
    for (const place of clicksToSolve((await page.snapshot()).puzzle)) {
      const { x, y } = await page.centre(cell(place));
      // The click and the release go together, so that a slow machine can't make a long press of them.
      await page.mouse.click(x, y);
    }
    assert.equal((await page.snapshot()).status, 'won');
    await page.waitForSelector('xmas-tree-puzzle >>> .shining');
    await page.waitForSelector('[slot=won]', { visible: true });
  });
}

test('real keys clear rows and reach game over', async () => {
  const page = await openFromDisk(
    '<tetris-board seed="disk"></tetris-board><xmas-tree-puzzle></xmas-tree-puzzle>',
  );
  await page.press('tetris-board >>> [part~=start]');
  let state = tetris.create({ seed: 'disk' });
  for (const within = atMost(60); within(tetris.snapshot(state).lines < 4);) {
    for (const command of tetris.suggest(state)) {
      state = tetris.step(state, { ...command, at: 0 }).state;
      await page.keyboard.press(keyFor(command));
    }
  }
  assert.deepEqual(await page.snapshot(), tetris.snapshot(state));
  await page.advance(600_000);
  assert.equal((await page.snapshot()).status, 'lost');
  await page.settle();
  assert.equal(await page.text('tetris-board >>> [part~=heading]'), 'Game over');
});

test('gravity runs on the real clock', async () => {
  const page = await openFromDisk(
    '<tetris-board level="15" controls="none" keys="page" autostart></tetris-board>',
    { realTime: true },
  );
  await page.waitForFunction(() => document.querySelector('tetris-board').snapshot().pieces >= 2);
});
