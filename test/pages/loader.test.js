// dist/modules/loader.js, and the parts that come after the first download.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { compile } from '../../scripts/build/bundles.js';
import { until } from '../../scripts/lib/wait.js';
import { fixture } from '../support/fixtures.js';
import { OPENER } from '../support/fumens.js';
import { cell, part, scratchFolder, usePages } from '../support/pages.js';
import { clicksToSolve } from '../support/play.js';
import { ofKind, stored, untilSaved } from '../support/stored.js';

const site = usePages();
const LOADER = '<script type="module" src="/dist/modules/loader.js?ver=1"></script>';
const LATER = /\/(storage|dialogs|panels|robot|audio|music)-/;
const TREE = '<xmas-tree-puzzle seed="loader" rows="4"></xmas-tree-puzzle>';
const BLOCKS = '<tetris-board mode="zen" seed="loader"></tetris-board>';

const open = (body, options) => site.open(body, { head: LOADER, ...options });
const isLater = (path) => LATER.test(path);
const fetched = () =>
  [...new Set(site.requests.filter((path) => path.endsWith('.js')))]
    .map((path) => path.replace(/.*\/|(-[\w-]{8})?\.js$/g, ''))
    .sort();
const hasNote = (page, words) =>
  until(async () =>
    words.test(await page.$$eval(part('note'), (notes) => notes.map((note) => note.textContent).join())),
  );
const noteErrors = () => {
  window.codes = [];
  addEventListener('game-error', ({ detail }) => window.codes.push(detail.code));
};

/** A request that is under way when the network comes back still fails, so the page hears of it more than once. */
function mend(page, isWell) {
  site.fails = undefined;
  return until(async () => (await page.evaluate(() => dispatchEvent(new Event('online'))), isWell()));
}

async function dropPieces(page, count) {
  await page.press(part('start'));
  for (let piece = 0; piece < count; piece++) {
    await page.keyboard.press('Space');
    await page.advance(300);
  }
}

test('a page fetches only the tags and languages that it uses, also those that are added later', async () => {
  const page = await open(BLOCKS);
  await page.waitForSelector(part('start'));
  assert.deepEqual(fetched(), ['games', 'lit', 'loader', 'tetris-board', 'winter']);

  await page.evaluate(() => {
    const host = document.body.appendChild(Object.assign(document.createElement('div'), { lang: 'de-AT' }));
    host.attachShadow({ mode: 'open' }).append(document.createElement('xmas-tree-puzzle'));
  });
  await page.waitForSelector("div >>> [part~=help][title='Anleitung']");
  await page.evaluate(() => (document.documentElement.lang = 'ja'));
  await until(async () => (await page.text(part('start'))) === 'スタート');
  assert.deepEqual(fetched(), [
    'de',
    'games',
    'ja',
    'lit',
    'loader',
    'tetris-board',
    'winter',
    'xmas-tree-puzzle',
  ]);
});

test('the host can hand it a closed shadow root, and words of its own that outlast the language’s', async () => {
  const page = await open('<div lang="de"></div>');
  await page.evaluate(async () => {
    const { watch, addMessages } = await import('/dist/modules/loader.js?ver=1');
    addMessages('de', { start: 'Los!' });
    const root = document.querySelector('div').attachShadow({ mode: 'closed' });
    watch(root);
    window.game = root.appendChild(document.createElement('tetris-board'));
  });
  await until(() => page.evaluate(() => /Fallende.*Los!/s.test(window.game.shadowRoot?.textContent)));
});

test('a lazy game keeps its room and hides its prize, and is fetched as it nears the screen', async () => {
  const page = await open(
    '<div style="height: 5000px"></div><xmas-tree-puzzle lang="fr" loading=" Lazy"><p slot="won">Prize</p></xmas-tree-puzzle>',
  );
  const seen = () => page.evaluate(() => [document.body.scrollHeight, document.body.innerText]);
  await page.settle();
  assert.deepEqual([fetched(), await seen()], [['loader'], [5600, '']]);
  await page.evaluate(() => scrollTo(0, 4000));
  await page.waitForSelector(part('start'));
  assert.deepEqual(await seen(), [5600, '']);
});

test('both games are played to their end, with their own words, while every later file hangs', async () => {
  site.holds = isLater;
  const tree = await open(TREE);
  await tree.press(part('start'));
  for (const place of clicksToSolve((await tree.snapshot()).puzzle)) await tree.press(cell(place));
  assert.match(await tree.text(part('card')), /^The star is lit!.*moves.*Play again$/);
  const blocks = await open(BLOCKS);
  await dropPieces(blocks, 15);
  assert.match(await blocks.text(part('card')), /^Game over.*points.*Play again/);
  await blocks.advance(10_000);
  await hasNote(blocks, /didn’t load|can’t be reached/);
});

test('without its storage code a game plays on and says so, and then stores all that was played', async () => {
  const page = await open(BLOCKS, { prepare: noteErrors });
  await dropPieces(page, 2);
  await untilSaved(page);
  site.fails = isLater;
  await page.reload();
  await hasNote(page, /Saved games can’t be reached yet/);
  await dropPieces(page, 15);
  await dropPieces(page, 3);
  assert.deepEqual(await page.evaluate(() => window.codes), ['network']);

  await mend(page, async () => !(await page.$(part('note'))));
  const kinds = async () =>
    Object.keys(await stored(page))
      .map((key) => key.split('/')[0])
      .filter((kind) => kind !== 'journal');
  await until(async () => (await kinds()).join() === 'record,save,save');
  await page.reload();
  await page.waitForSelector(part('continue'));
  assert.equal((await page.snapshot()).pieces, 3);
  await page.press(part('continue'));
  assert.equal((await page.snapshot()).pieces, 2);
});

test('a game that leaves the page before its storage code has come is saved all the same', async () => {
  site.fails = isLater;
  const page = await open(BLOCKS);
  await dropPieces(page, 3);
  await page.game((game) => game.remove());
  site.fails = undefined;
  await until(async () => (await page.advance(1000), (await ofKind(page, 'save')).length));
  await page.reload();
  await page.waitForSelector(part('resume'));
  assert.equal((await page.snapshot()).pieces, 3);
});

test('a dialog whose code fails says so, can be closed, and fills when the code comes', async () => {
  site.fails = isLater;
  const page = await open(TREE);
  await page.press(part('help'));
  await hasNote(page, /didn’t load/);
  await page.keyboard.press('Escape');
  await page.press(part('records'));
  await hasNote(page, /didn’t load|can’t be reached/);
  await mend(page, async () => (await page.$('>>> select')) && !(await page.$(part('note'))));
  assert.equal(await page.$eval('>>> .chooser', (node) => getComputedStyle(node).display), 'flex');
});

test('a hint that can’t be given is not counted as help, and the robot starts when it has come', async () => {
  site.fails = isLater;
  const page = await open('<tetris-board mode="zen" storage="off"></tetris-board>');
  await page.press(part('start'));
  await page.press(part('hint'));
  await hasNote(page, /didn’t load/);
  assert.equal((await page.snapshot()).assisted, false);
  await page.press(part('autoplay'));
  await mend(page, async () => (await page.advance(500), (await page.snapshot()).pieces > 1));
});

test('a language that fails leaves the game in English until it comes', async () => {
  site.fails = (path) => path.includes('/de-');
  const page = await open(`<div lang="de">${TREE}</div>`);
  await page.waitForSelector("pierce/[title='How to play']");
  await mend(page, () => page.$("pierce/[title='Anleitung']"));
});

const failureIn = (page, selector) =>
  page.$eval(selector, (element) => {
    const { content, visibility } = getComputedStyle(element, '::after');
    return visibility === 'visible' && /didn’t load/.test(content);
  });

test('a calendar without its tree and Try it without its board say so, and show no prize', async () => {
  site.fails = (path) => /xmas-tree-puzzle-|tetris-board-/.test(path);
  const page = await open(
    `<tetris-diagram fumen="${OPENER}" practice></tetris-diagram>
    <tinsel-calendar><p slot="door-1">SNOW10</p></tinsel-calendar>`,
    { prepare: noteErrors },
  );
  await until(() => failureIn(page, 'tinsel-calendar'));
  await page.press('tetris-diagram >>> [part~=practice]');
  await until(() => failureIn(page, '>>> tetris-board'));
  assert.deepEqual(
    await page.$eval('[slot=door-1]', (prize) => [getComputedStyle(prize).visibility, window.codes]),
    ['hidden', ['network', 'network']],
  );
});

test('a tag whose own file fails says so once, refreshes the loader, and is asked for again', async () => {
  site.fails = (path) => /games-|tetris-board-/.test(path);
  const page = await open(BLOCKS, { prepare: noteErrors });
  await until(() => failureIn(page, 'tetris-board'));
  await until(() => site.requests.filter((path) => path.endsWith('loader.js')).length === 2);
  await mend(page, () => page.$(part('start')));
  assert.deepEqual(
    [await failureIn(page, 'tetris-board'), await page.evaluate(() => window.codes)],
    [false, ['network']],
  );
  await dropPieces(page, 1);
  await untilSaved(page);
});

test('where a browser remembers that an address has failed, a later file comes by another', async () => {
  site.fails = (path, address) => /\/(storage|de)-/.test(path) && !address.includes('?');
  const page = await open(`<div lang="de">${BLOCKS}</div>`);
  await page.waitForSelector("pierce/[title='Anleitung']");
  await dropPieces(page, 1);
  await untilSaved(page);
});

test('from another origin and under a strict policy, every part works at its first use', async () => {
  const origin = site.origin.replace('127.0.0.1', 'localhost');
  site.headers = {
    'access-control-allow-origin': '*',
    'content-security-policy':
      "default-src 'none'; img-src data:; script-src 'nonce-n'; require-trusted-types-for 'script'; trusted-types lit-html",
  };
  const prepare = () => {
    window.sounds = window.violations = 0;
    addEventListener('securitypolicyviolation', () => window.violations++);
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      window.sounds++;
      start.apply(this, values);
    };
  };
  const head = `<script type="module" nonce="n" src="${origin}/dist/modules/loader.js"></script>`;
  const tree = await open('<xmas-tree-puzzle seed="loader" rows="4" music></xmas-tree-puzzle>', {
    head,
    prepare,
  });
  await tree.press(part('start'));
  await until(() => tree.evaluate(() => window.sounds));
  await tree.press(part('hint'));
  await hasNote(tree, /Press Hint again/);
  assert.match(await tree.text('>>> [role=status]'), /^Row \d, column \d\./);
  await untilSaved(tree);
  const replay = await open(
    `<tetris-board replay="${fixture('replay-v1-tetris.txt').trim()}"></tetris-board>`,
    { head, prepare },
  );
  await replay.waitForSelector(part('seek'));
  for (const page of [tree, replay]) assert.equal(await page.evaluate(() => window.violations), 0);
});

test('beside a classic script it fetches only what that lacks', async () => {
  const head = `<script src="/dist/tetris-board.js"></script>${LOADER}${LOADER.replace('ver=1', 'ver=2')}`;
  const page = await open(`<div lang="es">${BLOCKS}${TREE}</div>`, { head });
  for (const tag of ['tetris-board', 'xmas-tree-puzzle']) await page.waitForSelector(`${tag} >>> [lang=es]`);
  assert.equal(site.requests.filter((path) => path.includes('tetris-board')).length, 1);
});

test('a diagram fetches the board only for Try it, and hands it the keys', async () => {
  const page = await open(`<tetris-diagram fumen="${OPENER}" practice></tetris-diagram>`);
  await page.waitForSelector('>>> [part~=practice]');
  assert.deepEqual(fetched(), ['lit', 'loader', 'practice', 'tetris-diagram']);
  await page.press('>>> [part~=practice]');
  await page.waitForSelector('>>> .field:focus');
  await page.keyboard.press('Space');
  assert.equal((await page.snapshot()).pieces, 1);
});

test('a calendar’s door opens on its tree, and the blocks are not fetched', async () => {
  const page = await open('<tinsel-calendar starts="2020-12-01"></tinsel-calendar>');
  await page.press(">>> [part=door][value='1']");
  await page.waitForSelector('>>> [part~=start]:focus');
  assert.deepEqual(fetched(), [
    'games',
    'greeting',
    'lit',
    'loader',
    'tinsel-calendar',
    'winter',
    'xmas-tree-puzzle',
  ]);
});

test('a bundler splits the package in the same places', async () => {
  const entry = `${scratchFolder()}/main.js`;
  writeFileSync(entry, `import ${JSON.stringify(resolve('dist/lib/tetris-board.js'))};`);
  for (const { fileName, code } of await compile({
    lib: { entry, formats: ['es'], fileName: 'main' },
    plugins: [],
  }))
    site.files.set(`/app/${fileName}`, code);
  const page = await open(BLOCKS, { head: '<script type="module" src="/app/main.js"></script>' });
  await page.waitForSelector(part('start'));
  assert.deepEqual(site.requests.filter(isLater), []);
  await dropPieces(page, 1);
  await untilSaved(page);
  await until(() => new Set(site.requests.filter(isLater)).size === 6);
});
