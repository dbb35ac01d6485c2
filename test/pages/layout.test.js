import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../scripts/build/bundles.js';
import { FULL_PAGE, part, usePages } from '../support/pages.js';
import { gameStates } from '../support/states.js';

const site = usePages();
const LOCALE_SCRIPTS = LANGUAGES.map(
  (language) => `<script src="/dist/locales/${language}.js"></script>`,
).join('');

/** Lists text that leaves its box or the game, or that runs into other text or a button. */
function findFaults(game) {
  const root = game.shadowRoot;
  for (const animation of root.getAnimations()) animation.finish();
  const layer = root.querySelector('.veil') ?? root.querySelector('.layout');
  const card = layer.querySelector('.card')?.getBoundingClientRect();
  const overlaps = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.35 * Math.min(a.height, b.height);
  const faults = [];
  const seen = [...layer.querySelectorAll('.round')]
    .filter((node) => !node.closest('.body'))
    .map((node) => ({ node, name: node.ariaLabel, box: node.getBoundingClientRect() }));
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    const node = text.parentElement;
    if (!text.data.trim() || !node.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(text);
    const holder = node
      .closest('button, label, .figure, .tray, .card, .note, .panel, .replay')
      .getBoundingClientRect();
    const scrolls = node.closest('.body');
    for (const box of range.getClientRects()) {
      // A card over the game is meant to cover it.
      if (card && node.closest('.stage') && overlaps(box, card)) continue;
      const limits = [holder, game.getBoundingClientRect()];
      if (
        limits.some(
          ({ left, right, top, bottom }) =>
            box.left < left - 1 ||
            box.right > right + 1 ||
            (!scrolls && (box.top < top - 3 || box.bottom > bottom + 3)),
        )
      )
        faults.push(`clipped: ${text.data}`);
      const other = seen.find((earlier) => !earlier.node.contains(node) && overlaps(box, earlier.box));
      if (other) faults.push(`${text.data} overlaps ${other.name}`);
      seen.push({ node, name: text.data, box });
    }
  }
  return faults;
}

for (const size of [
  [360, 640],
  [800, 480],
  [720, 1280],
  [1280, 720],
]) {
  test(`no text is clipped or overlaps at ${size.join('×')}, in any language or state`, async () => {
    const page = await site.open(FULL_PAGE + LOCALE_SCRIPTS, { size, touch: size[0] < 1000 });
    await page.evaluate(`window.states = (${gameStates})(); window.findFaults = ${findFaults}`);
    const faults = await page.evaluate(
      async (languages) => {
        const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        const found = [];
        for (const tag of ['xmas-tree-puzzle', 'tetris-board']) {
          for (const [state, enter] of Object.entries(window.states)) {
            const game = Object.assign(document.createElement(tag), {
              storage: 'off',
              seed: tag === 'tetris-board' ? 'layout' : '',
            });
            document.body.replaceChildren(game);
            await frame();
            await enter(game);
            for (const language of languages) {
              game.lang = language;
              await frame();
              found.push(...window.findFaults(game).map((fault) => `${tag} ${state} ${language}: ${fault}`));
            }
          }
        }
        return found;
      },
      ['en', ...LANGUAGES],
    );
    assert.deepEqual(faults, []);
  });
}

test('on a phone, the tree’s figures stay on one line as they grow, so the tiles never move', async () => {
  const page = await site.open(
    `${FULL_PAGE}${LOCALE_SCRIPTS}<xmas-tree-puzzle storage="off" seed="layout"></xmas-tree-puzzle>`,
    { size: [360, 640], touch: true },
  );
  await page.evaluate(`window.states = (${gameStates})()`);
  await page.game((game) => window.states.won(game));
  assert.equal((await page.snapshot()).status, 'won');
  const wrapped = [];
  for (const language of ['en', ...LANGUAGES]) {
    await page.game((game, lang) => (game.lang = lang), language);
    await page.settle();
    const tops = await page.$$eval(part('figure'), (figures) => figures.map(({ offsetTop }) => offsetTop));
    assert.equal(tops.length, 3);
    if (new Set(tops).size > 1) wrapped.push(language);
  }
  assert.deepEqual(wrapped, []);
});

test('under reduced motion nothing moves, and forced colours reach the drawings', async () => {
  const page = await site.open(
    '<xmas-tree-puzzle rows="4"></xmas-tree-puzzle><tetris-board></tetris-board>',
    { size: [800, 1300] },
  );
  const features = [
    { name: 'prefers-reduced-motion', value: 'reduce' },
    { name: 'forced-colors', value: 'active' },
  ];
  await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
  await page.press(part('start'));
  await page.game((game) => Array.from({ length: 40 }, () => game.send({ type: 'hint' })));
  await page.$eval(
    'tetris-board',
    (game) => (game.start(), game.send({ type: 'hard-drop' }), game.send({ type: 'rotate' })),
  );
  await page.settle();
  assert.deepEqual(
    await page.$$eval('body > *', (games) => games.map((game) => game.shadowRoot.getAnimations().length)),
    [0, 0],
  );
  assert.equal(
    await page.$eval('>>> .stack .block', (block) => getComputedStyle(block).fill),
    'rgb(0, 0, 0)',
  );
});

test('decoration stops by itself', async () => {
  const page = await site.open('<xmas-tree-puzzle rows="4" autoplay></xmas-tree-puzzle>');
  await page.advance(20_000);
  await page.settle();
  const ends = await page.game((game) =>
    game.shadowRoot.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime),
  );
  assert.ok(ends.length > 0 && Math.max(...ends) <= 5000);
});

for (const parent of [
  'display: grid',
  'display: grid; grid-template-columns: 1fr 1fr',
  'display: grid; place-items: center',
  'display: flex',
  'display: table',
]) {
  test(`two games in a parent with "${parent}" do not widen the page`, async () => {
    const page = await site.open(
      `<div style="${parent}"><xmas-tree-puzzle></xmas-tree-puzzle><tetris-board></tetris-board></div>`,
      { size: [390, 700] },
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    assert.ok(await page.game((game) => game.offsetWidth > 150));
  });
}

for (const [width, height] of [
  [560, 315],
  [400, 300],
  [300, 250],
  [728, 200],
  [160, 600],
  [320, 480],
  [640, 360],
]) {
  test(`in a box of ${width}×${height}, Start and every control of a game can be pressed`, async () => {
    const unreachable = (game, selector) => {
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const isAt = (button, x, y) => button.contains(game.shadowRoot.elementFromPoint(x, y));
      return [...game.shadowRoot.querySelectorAll(selector)]
        .filter((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return ![0.2, 0.8].every((share) => isAt(button, x + share * width, y + share * height));
        })
        .map((button) => button.ariaLabel ?? button.textContent);
    };
    for (const tag of ['xmas-tree-puzzle', 'tetris-board']) {
      const page = await site.open(`<${tag} style="width: ${width}px; height: ${height}px"></${tag}>`, {
        size: [800, 700],
        touch: true,
      });
      assert.deepEqual(await page.game(unreachable, '[part~=start]'), [], tag);
      await page.press(part('start'));
      await page.settle();
      assert.deepEqual(await page.game(unreachable, 'button'), [], tag);
    }
  });
}
