// The oldest supported Firefox, played by real clicks and keys.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { after, before, test } from 'node:test';
import { FLOOR } from '../../scripts/build/floor.js';
import { installFromCondaForge } from '../../scripts/install.js';
import { freePort, stopProcess, until } from '../../scripts/lib/wait.js';
import { differences, GALLERY, poseGallery } from '../support/gallery.js';
import { html, usePages } from '../support/pages.js';
import { clicksToSolve } from '../support/play.js';
import { openSession } from '../support/webdriver.js';

const site = usePages();
const LISTEN = `<script>
  faults = []; sounds = 0;
  for (const type of ['error', 'unhandledrejection', 'game-error']) addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.detail.message)));
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...values) { sounds++; start.apply(this, values) };
</script>`;
let driver, firefox;

before(async () => {
  const programs = installFromCondaForge('old-firefox', [`firefox=${FLOOR.firefox}`, 'geckodriver']);
  const port = await freePort();
  driver = spawn(
    `${programs}/geckodriver`,
    ['--host', '127.0.0.1', '--port', port, '--websocket-port', await freePort()],
    { stdio: 'ignore' },
  );
  firefox = await openSession(port, {
    'moz:firefoxOptions': { binary: `${programs}/FirefoxApp/firefox`, args: ['-headless'] },
  });
  await firefox.resize(1300, 1000);
});
after(async () => {
  await firefox?.close();
  await stopProcess(driver);
});

async function open(body) {
  site.files.set('/old.html', html(body, `${LISTEN}<script src="/dist/tinsel-arcade.js"></script>`));
  await firefox.visit(`${site.origin}/old.html`);
}
const snapshot = () => firefox.evaluate(() => document.body.firstElementChild.snapshot());
const assertSoundAndNoFault = async () =>
  assert.deepEqual(await firefox.evaluate(() => [window.sounds > 0, window.faults]), [true, []]);

test('its pictures are those of Chromium, in presets and in a brand of four variables', async (context) => {
  assert.ok(firefox.version.startsWith(FLOOR.firefox));
  await open(GALLERY);
  await firefox.evaluate(poseGallery);
  const page = await site.visit('/old.html', { size: [1300, 900], realTime: true });
  await page.evaluate(poseGallery);
  const found = differences(await firefox.screenshot(), await page.screenshot());
  context.diagnostic(`Differences: ${found.map((value) => value.toFixed(3)).join(' ')}`);
  assert.ok(Math.max(...found) < 0.05, String(found));
});

test('the tree is won, with sound, and comes back won', async () => {
  const body = '<xmas-tree-puzzle seed="old" rows="4" sound></xmas-tree-puzzle>';
  await open(body);
  await firefox.click('xmas-tree-puzzle', '[part~=start]');
  for (const { x, y } of clicksToSolve((await snapshot()).puzzle))
    await firefox.click(
      'xmas-tree-puzzle',
      `[aria-rowindex='${y + 1}'][aria-colindex='${x + 1}'][aria-label]`,
    );
  assert.equal((await snapshot()).status, 'won');
  await assertSoundAndNoFault();
  await firefox.click('xmas-tree-puzzle', '[part~=records]');
  await until(() =>
    firefox.evaluate(() => document.body.firstElementChild.shadowRoot.querySelector('li') !== null),
  );
  await open(body);
  await until(async () => (await snapshot()).status === 'won');
});

test('the blocks are played, with sound, and come back paused', async () => {
  const body = '<tetris-board mode="zen" sound music></tetris-board>';
  await open(body);
  await firefox.click('tetris-board', '[part~=start]');
  for (const key of ['x', ' ', 'c', ' ', 'p']) await firefox.press(key);
  const played = await snapshot();
  assert.deepEqual([played.pieces, played.status], [2, 'paused']);
  await assertSoundAndNoFault();
  await firefox.click('tetris-board', '[part~=records]');
  await until(() =>
    firefox.evaluate(() => document.body.firstElementChild.shadowRoot.querySelector('select') !== null),
  );
  await open(body);
  await until(async () => (await snapshot()).status === 'paused');
  assert.deepEqual(await snapshot(), played);
});
