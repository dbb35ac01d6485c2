import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundle } from '../../scripts/build/bundles.js';
import { until } from '../../scripts/lib/wait.js';
import { helpers, html, part, usePages } from '../support/pages.js';
import { gameStates } from '../support/states.js';

const site = usePages();
const TAGS = ['xmas-tree-puzzle', 'tetris-board'];

async function playInFrame(page) {
  const frame = helpers(await (await page.$('iframe')).contentFrame());
  await frame.press(part('start'));
  await page.keyboard.press('Space');
  return frame;
}

test('a strict Content Security Policy sees no violation, in any state', async () => {
  site.headers = {
    'content-security-policy':
      "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'",
  };
  site.files.set('/strict.html', '<!doctype html><script src="/dist/tinsel-arcade.js"></script><body>');
  const prepare = () => {
    window.violations = [];
    addEventListener(
      'securitypolicyviolation',
      ({ violatedDirective, blockedURI }) =>
        blockedURI.endsWith('favicon.ico') || window.violations.push(violatedDirective),
    );
  };
  const page = await site.visit('/strict.html', { prepare });
  await page.mouse.click(1, 1);
  await page.evaluate(`window.states = (${gameStates})()`);
  for (const tag of TAGS) {
    for (const state of Object.keys(gameStates())) {
      await page.evaluate(
        (tag) =>
          document.body.replaceChildren(
            Object.assign(document.createElement(tag), { sound: true, music: true }),
          ),
        tag,
      );
      await page.settle();
      await page.game((game, state) => window.states[state](game), state);
      await page.settle();
    }
  }
  assert.deepEqual(await page.evaluate(() => window.violations), []);
  await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
  await until(() => page.evaluate(() => window.violations.length));
});

test('it plays in a sandboxed iframe, under a <base> tag, with a listener that throws', async () => {
  const thrower = `<script>document.addEventListener('game-change', () => { throw new Error('From the host') })</script>`;
  site.files.set(
    '/inner.html',
    html(`<base href="/elsewhere/"><tetris-board mode="zen"></tetris-board>${thrower}`),
  );
  const page = await site.open(
    '<iframe sandbox="allow-scripts" src="/inner.html" width="700" height="550"></iframe>',
  );
  const frame = await playInFrame(page);
  await page.keyboard.press('Space');
  assert.equal((await frame.snapshot()).pieces, 2);
  assert.deepEqual(
    site.errors.splice(0).filter((message) => !message.includes('From the host')),
    [],
  );
});

test('before the script loads, the greeting is hidden and the space is reserved', async () => {
  const body = `${TAGS.map((tag) => `<${tag}><p slot="won">Secret</p></${tag}>`).join('')}<footer>End</footer>`;
  const page = await site.open(body, { head: '<link rel="stylesheet" href="/dist/placeholder.css">' });
  const look = () =>
    page.evaluate(() => [
      document.querySelector('footer').offsetTop,
      document.querySelector('p').checkVisibility({ visibilityProperty: true }),
    ]);
  const before = await look();
  await page.addScriptTag({ url: '/dist/tinsel-arcade.js' });
  await page.settle();
  assert.deepEqual(
    [before, await look()],
    [
      [1208, false],
      [1208, false],
    ],
  );
});

for (const name of ['react/main.jsx', 'vue/main.js']) {
  test(`the ${name} example builds and plays`, async () => {
    const asProduction = {
      name: 'production',
      transform: (code) => code.replaceAll('process.env.NODE_ENV', '"production"'),
    };
    site.files.set('/app.js', await bundle(`demo/examples/${name}`, { plugins: [asProduction] }));
    const page = await site.open('<div id="app"></div><script src="/app.js"></script>', { head: '' });
    await page.press(part('start'));
    await page.keyboard.press('Space');
    await until(async () => (await page.text('output')) === '38');
    const { options, assisted } = await page.snapshot();
    assert.deepEqual([options.mode, options.level, assisted], ['zen', 3, false]);
  });
}

test('React 18’s way, every value as an attribute, gives the same game as properties do', async () => {
  const page = await site.open(
    '<xmas-tree-puzzle seed="r" rows="5" wrap="false" autoplay="false"></xmas-tree-puzzle>',
  );
  const byProperties = await page.evaluate(() =>
    Object.assign(document.createElement('xmas-tree-puzzle'), {
      seed: 'r',
      rows: 5,
      wrap: false,
      autoplay: false,
    }).snapshot(),
  );
  assert.deepEqual(await page.snapshot(), byProperties);
});

test('the embed page posts events to its parent, and its URL can’t make it fetch or run anything', async () => {
  const query = new URLSearchParams({
    game: 'Tetris',
    mode: 'zen',
    music: '',
    'music-src': '/fetched.mp3',
    style: 'background: url(/fetched.png)',
    onclick: 'throw 1',
    label: '<img src=/fetched.png>',
  });
  const page = await site.open(
    `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe src="/dist/embed.html?${query}" width="700" height="550"></iframe>`,
    { head: '' },
  );
  await playInFrame(page);
  await until(() =>
    page.evaluate(() =>
      window.heard.some(
        ({ source, type, detail }) =>
          source === 'tinsel-arcade' && type === 'game-change' && detail.pieces === 1,
      ),
    ),
  );
  assert.deepEqual(site.requests, ['/page.html', '/dist/embed.html']);
  assert.match(
    await (await site.visit('/dist/embed.html?background=url(/x)')).text('[role=alert]'),
    /use a CSS colour/,
  );
});

test('the embed page is the colour of its scene, by day and by night, and a shared link keeps the scene', async () => {
  const page = await site.visit('/dist/embed.html?scene=Plain&theme=auto');
  for (const [value, colour] of [
    ['dark', 'rgb(21, 24, 30)'],
    ['light', 'rgb(241, 243, 246)'],
  ]) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    await until(
      async () => (await page.$eval('html', (root) => getComputedStyle(root).backgroundColor)) === colour,
    );
  }
  assert.match(await page.game((game) => game.shareUrl), /scene=Plain&theme=auto/);
});
