import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { part, usePages } from '../support/pages.js';

const site = usePages();

/** Notes each sound that starts and stops. */
function listen() {
  const { start, stop } = AudioBufferSourceNode.prototype;
  const { play } = HTMLMediaElement.prototype;
  Object.assign(window, { loops: new Set(), effects: 0, errors: [] });
  AudioBufferSourceNode.prototype.start = function (...values) {
    if (this.loop) window.loops.add(this);
    else window.effects++;
    start.apply(this, values);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    window.loops.delete(this);
    stop.call(this);
  };
  HTMLMediaElement.prototype.play = function () {
    return play.call((window.file = this));
  };
  addEventListener('game-error', ({ detail }) => window.errors.push(detail));
}

/** What is looping, with a number for each tune in the order that they were first heard. */
const loops = (page) =>
  page.evaluate(() => {
    window.tunes = [...new Set([...(window.tunes ?? []), ...[...window.loops].map(({ buffer }) => buffer)])];
    return [...window.loops].map(({ buffer }) => window.tunes.indexOf(buffer));
  });

function silentWave(samples) {
  const header = Buffer.from(
    'RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....',
    'latin1',
  );
  header.writeUInt32LE(36 + samples, 4);
  header.writeUInt32LE(samples, 40);
  return Buffer.concat([header, Buffer.alloc(samples, 128)]);
}

test('a page is silent until the visitor turns sound on, and again in a pause and after removal', async () => {
  const page = await site.open('<tetris-board></tetris-board>', { prepare: listen });
  const heard = async () => (
    await page.keyboard.press('Space'),
    page.evaluate(() => [window.loops.size, window.effects])
  );
  await page.press(part('start'));
  assert.deepEqual(await heard(), [0, 0]);
  await page.press(part('sound'));
  assert.deepEqual(await heard(), [1, 1]);
  await page.game((game) => game.pause());
  assert.deepEqual(await heard(), [0, 1]);
  await page.game((game) => (game.resume(), game.remove()));
  assert.deepEqual(await loops(page), []);
});

test('the host’s sound waits until the visitor has used the page', async () => {
  // The test's own calls into a page count as use, so the page takes its reading before any is made.
  const script = '<script>onload = () => { clock.advance(2000); unasked = [loops.size, effects] }</script>';
  const page = await site.open(`<tetris-board sound music autoplay></tetris-board>${script}`, {
    prepare: listen,
  });
  assert.deepEqual(await page.evaluate(() => window.unasked), [0, 0]);
  await page.mouse.click(1, 1);
  await page.advance(1000);
  assert.equal((await loops(page)).length, 1);
});

test('only the game that started last plays music', async () => {
  const page = await site.open(
    '<xmas-tree-puzzle music></xmas-tree-puzzle><tetris-board music></tetris-board>',
    { prepare: listen, size: [800, 1300] },
  );
  await page.press('xmas-tree-puzzle >>> [part~=start]');
  assert.deepEqual(await loops(page), [0]);
  await page.press('tetris-board >>> [part~=start]');
  assert.deepEqual(await loops(page), [1]);
});

test('music-src is looped, and a missing file is reported while the game goes on', async () => {
  site.files.set('/tune.wav', silentWave(8000));
  const page = await site.open('<tetris-board music music-src="/tune.wav"></tetris-board>', {
    prepare: listen,
  });
  await page.press(part('start'));
  await until(() =>
    page.evaluate(() => window.file.loop && !window.file.paused && window.file.duration === 1),
  );
  await page.game((game) => (game.musicSrc = '/missing.mp3'));
  const [{ code, fatal }] = await until(() => page.evaluate(() => window.errors.length && window.errors));
  assert.deepEqual(
    [code, fatal, (await page.snapshot()).status, await loops(page)],
    ['music', false, 'playing', []],
  );
});

test('sound returns after the system has suspended it', async () => {
  const page = await site.open('<tetris-board music></tetris-board>', { prepare: listen });
  const state = () => page.evaluate(() => [...window.loops][0].context.state);
  await page.press(part('start'));
  await until(async () => (await state()) === 'running');
  await page.evaluate(() => [...window.loops][0].context.suspend());
  await page.keyboard.press('ArrowLeft');
  await until(async () => (await state()) === 'running');
});

test('where an audio element ignores its volume, as on iOS, the slider turns the file down all the same', async () => {
  site.files.set('/tune.wav', silentWave(8000));
  const page = await site.open('<tetris-board music music-src="/tune.wav"></tetris-board>', {
    prepare: listen,
  });
  await page.evaluate(() => {
    Object.defineProperty(HTMLMediaElement.prototype, 'volume', { get: () => 1, set() {} });
    const { connect } = AudioNode.prototype;
    MediaElementAudioSourceNode.prototype.connect = function (gain) {
      window.routed = { file: this.mediaElement, gain };
      return connect.call(this, gain);
    };
  });
  await page.press(part('settings'));
  await page.$eval(
    '>>> [type=range]',
    (slider) => ((slider.value = 50), slider.dispatchEvent(new Event('input'))),
  );
  await page.press(part('close'));
  await page.press(part('start'));
  await until(() =>
    page.evaluate(() => !window.routed.file.paused && window.routed.gain.context.state === 'running'),
  );
  assert.equal(await page.evaluate(() => window.routed.gain.gain.value), 0.25);
});

test('switching the sound in one game switches it in the other', async () => {
  const page = await site.open(
    '<xmas-tree-puzzle sound></xmas-tree-puzzle><tetris-board sound storage="off"></tetris-board>',
    { size: [800, 1300] },
  );
  await page.press(part('sound'));
  assert.deepEqual(
    await page.$$eval(part('sound'), (buttons) => buttons.map(({ ariaPressed }) => ariaPressed)),
    ['false', 'false'],
  );
});
