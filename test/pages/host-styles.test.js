// The page's styles and the visitor's tools.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { until } from '../../scripts/lib/wait.js';
import { cell, helpers, part, usePages } from '../support/pages.js';

const site = usePages();

/** The contrast between the lightest and the darkest pixel of an element, as it is on screen. */
async function contrastIn(page, selector) {
  await page.centre(selector);
  const { data } = PNG.sync.read(Buffer.from(await (await page.$(selector)).screenshot()));
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const lights = Array.from({ length: data.length / 4 }, (_, at) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, share, channel) => sum + share * linear(data[4 * at + channel]),
      0.05,
    ),
  ).sort();
  return lights.at(-1) / lights[0];
}

for (const [style, theme] of [
  ['p { color: #333 }', 'night'],
  ['', 'night'],
  ['p, a { color: #fe9 }', 'daylight'],
]) {
  test(`a greeting and its link can be read under "${style}" in ${theme}, in the host’s own colours`, async () => {
    const page = await site.open(
      `<style>${style}</style><p id="plain">Text</p><xmas-tree-puzzle puzzle="2x1:14" autostart theme="${theme}"><p slot="won"><span>Well done</span> <a href="/prize">Claim it</a></p></xmas-tree-puzzle>`,
    );
    for (const selector of ['span', 'a']) assert.ok((await contrastIn(page, selector)) >= 4.5, selector);
    const [own, plain] = await page.$$eval('p', (lines) => lines.map((line) => getComputedStyle(line).color));
    assert.equal(own === plain, style !== '');
  });
}

test('a game fits a grid of fixed height, and two fit side by side in a row', async () => {
  for (const head of [undefined, '<link rel="stylesheet" href="/dist/placeholder.css">']) {
    const page = await site.open(
      `<div style="display: grid; height: 430px"><tetris-board></tetris-board></div>
      <div style="display: flex; width: 640px"><div><tetris-board></tetris-board></div><div><xmas-tree-puzzle></xmas-tree-puzzle></div></div>`,
      { head, size: [800, 700] },
    );
    const sizes = await page.$$eval('tetris-board, xmas-tree-puzzle', (games) =>
      games.map((game) => `${game.offsetWidth}×${game.offsetHeight}`),
    );
    assert.deepEqual(sizes, ['784×430', '320×600', '320×600']);
  }
});

test('under Dark Reader the score and the buttons stay readable', async () => {
  site.files.set('/darkreader.js', readFileSync('node_modules/darkreader/darkreader.js'));
  for (const theme of ['night', 'daylight']) {
    const page = await site.open(
      `<script src="/darkreader.js"></script><tetris-board autostart theme="${theme}"></tetris-board>`,
      { realTime: true },
    );
    await page.evaluate(() => window.DarkReader.enable({}));
    await until(() =>
      page.evaluate(() => getComputedStyle(document.body).backgroundColor === 'rgb(24, 26, 27)'),
    );
    await page.settle();
    for (const selector of [`${part('score')} dd`, `${part('pause')} span`])
      assert.ok((await contrastIn(page, selector)) > 7, `${theme} ${selector}`);
  }
});

test('after a translator has replaced the text nodes, figures, cards and announcements stay true', async () => {
  const page = await site.open('<tetris-board mode="zen" queue="OT"></tetris-board>');
  const translate = () =>
    page.game(({ shadowRoot }) => {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });
  await page.press(part('start'));
  await translate();
  await page.keyboard.press('Space');
  await page.settle();
  assert.deepEqual(
    [await page.text(`${part('score')} dd`), await page.text('>>> [role=status]')],
    ['38', 'Locked. T piece.'],
  );
  await page.keyboard.press('p');
  await translate();
  await page.press(part('end'));
  assert.match(await page.text(part('card')), /^Game over.*38 points/);
});

test('dialogs follow the browser’s text size and not the page’s, and no field is under 16 px', async () => {
  const page = await site.open('<style>html { font-size: 10px }</style><tetris-board></tetris-board>');
  const sizeOf = (selector) => page.$eval(selector, (node) => parseFloat(getComputedStyle(node).fontSize));
  await page.press(part('records'));
  await page.waitForSelector('>>> select');
  assert.equal(await sizeOf(part('panel')), 15);
  for (const field of ['textarea', '[type=text]', 'select']) assert.ok((await sizeOf(`>>> ${field}`)) >= 16);
  await (await page.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
  await until(async () => (await sizeOf(part('panel'))) === 30);
});

test('games that are moved into a frame, or made for one, keep their looks and play there', async () => {
  const page = await site.open(
    '<xmas-tree-puzzle rows="4"></xmas-tree-puzzle><iframe width="700" height="550"></iframe>',
    { size: [800, 1300] },
  );
  await page.game((tree) => document.querySelector('iframe').contentDocument.body.append(tree));
  const frame = helpers(await (await page.$('iframe')).contentFrame());
  await frame.press(part('start'));
  await frame.press(cell({ x: 2, y: 1 }));
  assert.deepEqual(
    [(await frame.snapshot()).moves, await frame.game((tree) => tree.offsetHeight <= 550)],
    [1, true],
  );

  await page.$eval('iframe', ({ contentDocument }) =>
    contentDocument.body.replaceChildren(
      Object.assign(document.createElement('tetris-board'), { mode: 'zen', queue: 'O' }),
    ),
  );
  await frame.press(part('start'));
  await page.keyboard.press('ArrowLeft');
  await page.advance(1000);
  assert.deepEqual(
    [
      (await frame.snapshot()).piece.cells[0][0],
      await frame.$eval(part('well'), (well) => well.offsetWidth > 200),
    ],
    [3, true],
  );
});

test('a logo shows above either game in every status, and covers nothing', async () => {
  for (const tag of ['xmas-tree-puzzle', 'tetris-board']) {
    const page = await site.open(`<${tag}><b slot="logo">Library</b></${tag}>`, { size: [360, 640] });
    for (const method of ['reset', 'start', 'pause']) {
      await page.game((game, method) => game[method](), method);
      await page.settle();
      const [logo, layout] = await page.game((game) =>
        [game.firstChild, game.shadowRoot.querySelector('.layout')].map((node) =>
          node.getBoundingClientRect().toJSON(),
        ),
      );
      assert.ok(logo.height > 10 && logo.bottom <= layout.top, `${tag} ${method}`);
    }
  }
});
