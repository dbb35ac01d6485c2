// Scenes, `theme="auto"`, and the host's backdrop.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { until } from '../../scripts/lib/wait.js';
import { part, usePages } from '../support/pages.js';
import { gameStates } from '../support/states.js';
import { untilSaved } from '../support/stored.js';

const site = usePages();
const SCENES = ['winter', 'spring', 'summer', 'autumn', 'party', 'plain'];
const LOADER = '<script type="module" src="/dist/modules/loader.js"></script>';
const SCRIPTS = ['tinsel-calendar', 'tetris-diagram', 'locales/de', 'locales/ja', 'locales/zh']
  .map((name) => `<script src="/dist/${name}.js"></script>`)
  .join('');
const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const picture = (fill) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="${fill}"/></svg>`)}`;

const scenesFetched = () => SCENES.filter((name) => site.requests.some((path) => path.includes(`/${name}-`)));
const frameStyle = (page, selector, property) =>
  page.$eval(`${selector} >>> [part=frame]`, (frame, name) => getComputedStyle(frame)[name], property);
const noteErrors = () => {
  window.errors = [];
  addEventListener('game-error', ({ detail }) => window.errors.push(detail));
};

async function pixelAt(page, x, y) {
  const { data } = PNG.sync.read(Buffer.from(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })));
  return [...data.subarray(0, 3)];
}

test('a change of scene changes the picture and the words, and leaves the game and its save alone', async () => {
  const page = await site.open('<xmas-tree-puzzle seed="scenes" rows="5"></xmas-tree-puzzle>');
  await page.press(part('start'));
  await page.game((tree) => [1, 2].forEach(() => tree.send({ type: 'hint' })));
  const before = await page.snapshot();
  const seen = new Set();
  for (const scene of SCENES) {
    await page.game((tree, scene) => tree.setAttribute('scene', ` ${scene.toUpperCase()} `), scene);
    await page.settle();
    assert.deepEqual(await page.snapshot(), before);
    seen.add(await page.$eval(part('frame'), (frame) => frame.ariaLabel));
    seen.add(await page.$eval('>>> .glass', (glass) => glass.getAttribute('d')));
    seen.add(await frameStyle(page, 'xmas-tree-puzzle', 'backgroundImage'));
  }
  assert.equal(seen.size, 3 * SCENES.length);
  await page.advance(1500);
  await untilSaved(page);
  await page.reload();
  await until(async () => (await page.snapshot()).moves === before.moves);
});

test('a wrong scene is named, with the right ones', async () => {
  const page = await site.open('<tetris-board scene="easter"></tetris-board>', { head: LOADER });
  assert.match(
    await page.text(part('error')),
    /scene="easter".*winter, spring, summer, autumn, party, plain/,
  );
  assert.deepEqual(scenesFetched(), []);
});

test('outside winter, no element has a word of Christmas', async () => {
  const page = await site.open(
    `<xmas-tree-puzzle id="a" rows="4"></xmas-tree-puzzle><xmas-tree-puzzle id="b" rows="4" autostart></xmas-tree-puzzle>
    <tinsel-calendar doors="1" today="2027-12-01"></tinsel-calendar>`,
    { head: SCRIPTS },
  );
  const CHRISTMAS =
    /advent|star is|street|\bfir\b|snow|stern l|straße|tanne|schnee|アドベント|ツリー|もみ|圣诞|降临|冷杉/i;
  const wordsIn = (scene, lang) =>
    page.evaluate(
      async (scene, lang) => {
        document.documentElement.lang = lang;
        const elements = [...document.body.children];
        for (const element of elements) element.scene = scene;
        await new Promise(requestAnimationFrame);
        elements[1].start();
        for (let move = 0; move < 60; move++) elements[1].send({ type: 'hint' });
        await new Promise(requestAnimationFrame);
        return elements
          .flatMap(({ shadowRoot }) => [
            shadowRoot.textContent,
            ...[...shadowRoot.querySelectorAll('*')].map((node) => node.ariaLabel),
          ])
          .join();
      },
      scene,
      lang,
    );
  for (const lang of ['en', 'de', 'ja', 'zh'])
    for (const scene of SCENES)
      assert.equal(CHRISTMAS.test(await wordsIn(scene, lang)), scene === 'winter', `${scene} in ${lang}`);
});

test('under the loader a page fetches only its own scene, and an exercise fetches none', async () => {
  const page = await site.open(
    `<xmas-tree-puzzle scene="Summer"></xmas-tree-puzzle><tinsel-calendar scene="summer"></tinsel-calendar>
    <tetris-board goal="perfect-clear" field="XXXXXX...." queue="I"></tetris-board>`,
    { head: LOADER },
  );
  for (const tag of ['xmas-tree-puzzle', 'tinsel-calendar'])
    await page.waitForSelector(`${tag} >>> .sky svg`);
  await page.waitForSelector('tetris-board >>> [part=goal]');
  assert.deepEqual(scenesFetched(), ['summer']);
});

test('a scene that is slow or fails never shows winter, and the game goes on without it', async () => {
  site.holds = (path) => path.includes('/spring-');
  const slow = await site.open('', { head: LOADER });
  await slow.evaluate(() =>
    document.body.append(Object.assign(document.createElement('tetris-board'), { scene: 'spring' })),
  );
  await slow.waitForSelector(part('start'));
  assert.equal(await frameStyle(slow, 'tetris-board', 'opacity'), '0');
  await slow.advance(1600);
  await until(async () => (await frameStyle(slow, 'tetris-board', 'opacity')) === '1');

  site.fails = (path) => path.includes('/party-');
  const page = await site.open('<tetris-board scene="party"></tetris-board>', {
    head: LOADER,
    prepare: noteErrors,
  });
  await until(() => page.evaluate(() => window.errors.length));
  await page.press(part('start'));
  assert.deepEqual(
    [
      (await page.snapshot()).status,
      await page.evaluate(() => window.errors.map(({ code, fatal }) => [code, fatal])),
    ],
    ['playing', [['network', false]]],
  );
  site.fails = undefined;
  await until(
    async () => (await page.evaluate(() => dispatchEvent(new Event('online'))), page.$('>>> .sky svg')),
  );
  assert.deepEqual(scenesFetched(), ['spring', 'party']);
});

test('auto follows the page’s colour scheme, and the visitor where the page allows both or says nothing', async () => {
  const page = await site.open(
    `<main><tetris-board theme="auto"></tetris-board><tinsel-calendar theme="auto"></tinsel-calendar>
    <tetris-diagram theme="auto" field="XX........"></tetris-diagram></main>`,
    { head: SCRIPTS },
  );
  const themes = () =>
    page.$$eval('>>> [part=frame]', (frames) =>
      frames.map(({ className }) => /night|daylight/.exec(className)).join(),
    );
  for (const [scheme, preference, theme] of [
    ['', 'dark', 'night'],
    ['', 'light', 'daylight'],
    ['dark', 'light', 'night'],
    ['light', 'light', 'daylight'],
    ['light dark', 'dark', 'night'],
    ['only light', 'dark', 'daylight'],
  ]) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: preference }]);
    await page.settle();
    await page.$eval('main', (main, scheme) => (main.style.colorScheme = scheme), scheme);
    await until(async () => (await themes()) === [theme, theme, theme].join());
  }
});

test('a backdrop covers each element whatever the page’s rules for pictures, and one that fails leaves the scene', async () => {
  for (const [tag, land] of [
    ['xmas-tree-puzzle', '.land'],
    ['tetris-board', '.land'],
    ['tinsel-calendar', '.picture'],
  ]) {
    const page = await site.open(
      `<style>body { margin: 0 } img { max-width: 50%; height: auto; margin: 2em }</style>
      <${tag} scene="spring"><picture slot="backdrop"><img alt="" src="${picture('#f00')}"></picture></${tag}>`,
      { head: SCRIPTS },
    );
    const showsLand = () =>
      page.$$eval(`>>> ${land}`, (all) => all.some((node) => getComputedStyle(node).display !== 'none'));
    await page.waitForSelector('>>> .backdrop-ready');
    assert.deepEqual(
      [await pixelAt(page, 30, 1), await pixelAt(page, 798, 300), await showsLand()],
      [[255, 0, 0], [255, 0, 0], false],
      tag,
    );
    await page.$eval('img', (image) => (image.src = '/missing.jpg'));
    await until(showsLand);
    await page.$eval('img', (image, source) => (image.src = source), picture('#00f'));
    await until(async () => !(await showsLand()) && (await pixelAt(page, 30, 1)).join() === '0,0,255');
  }
});

test('on a backdrop, every word has a solid ground', async () => {
  const content = `<img slot="backdrop" alt="" src="${picture('#fff')}"><b slot="logo">Library</b>`;
  const page = await site.open(
    [
      'xmas-tree-puzzle autostart',
      'tetris-board autostart',
      'tetris-board goal="perfect-clear" field="XXXXXX...." queue="I" autostart',
      'tinsel-calendar today="2027-12-05"',
    ]
      .map((tag) => `<${tag}>${content}</${tag.split(' ')[0]}>`)
      .join(''),
    { head: SCRIPTS },
  );
  await until(async () => (await page.$$('>>> .backdrop-ready')).length === 4);
  const bare = await page.evaluate(() =>
    [...document.body.children].flatMap(({ shadowRoot }) => {
      const isSolid = (node) => !/\/|rgba/.test(getComputedStyle(node).backgroundColor);
      const hasGround = (node) => !node.matches('.frame') && (isSolid(node) || hasGround(node.parentElement));
      const hasWords = (node) =>
        node.name === 'logo' ||
        [...node.childNodes].some(({ nodeType, data }) => nodeType === 3 && data.trim());
      return [...shadowRoot.querySelectorAll('.frame *:not(.unseen)')]
        .filter(
          (node) => hasWords(node) && node.checkVisibility({ visibilityProperty: true }) && !hasGround(node),
        )
        .map((node) => node.name || node.textContent);
    }),
  );
  assert.deepEqual(bare, []);
});

test('axe finds no fault of contrast in any scene, by day or by night', async () => {
  const page = await site.open(
    '<xmas-tree-puzzle storage="off"></xmas-tree-puzzle><tetris-board storage="off"></tetris-board><tinsel-calendar today="2027-12-02" doors="4"></tinsel-calendar>',
    { head: SCRIPTS, size: [640, 1850] },
  );
  await page.evaluate(AXE);
  await page.evaluate(`(${gameStates})().paused(document.querySelector('tetris-board'))`);
  for (const scene of SCENES.slice(1))
    for (const theme of ['night', 'daylight']) {
      await page.$$eval('body > *', (all, look) => all.forEach((element) => Object.assign(element, look)), {
        scene,
        theme,
      });
      await page.settle();
      const faults = await page.evaluate(async () => {
        for (const { shadowRoot } of document.body.children)
          shadowRoot.getAnimations().forEach((animation) => animation.finish());
        const { violations } = await window.axe.run(document.body, {
          runOnly: ['color-contrast', 'svg-img-alt'],
        });
        return violations.flatMap(({ nodes }) =>
          nodes.map(({ target, failureSummary }) => `${target} ${failureSummary}`),
        );
      });
      assert.deepEqual(faults, [], `${scene}, ${theme}`);
    }
});

test('a scene’s finish stops by itself, and under reduced motion it is never seen', async () => {
  const page = await site.open('<xmas-tree-puzzle scene="party" rows="3" storage="off"></xmas-tree-puzzle>');
  const win = async () => {
    await page.game((tree) => tree.reset());
    await page.settle();
    await page.evaluate(`(${gameStates})().won(document.querySelector('xmas-tree-puzzle'))`);
    await page.waitForSelector('>>> .particles');
    return page.$$eval('>>> .particles svg', (pieces) =>
      pieces.map(
        (piece) =>
          piece.getAnimations()[0]?.effect.getComputedTiming().endTime ?? getComputedStyle(piece).opacity,
      ),
    );
  };
  assert.ok((await win()).every((end) => end > 1000 && end < 6000));
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  assert.deepEqual([...new Set(await win())], ['0']);
});

test('a countdown says the days to go, its shuffled doors are scattered, and keys still go by date', async () => {
  const page = await site.open(
    '<tinsel-calendar shuffle scene="autumn" today="2027-12-20"></tinsel-calendar>',
    { head: SCRIPTS, size: [360, 640] },
  );
  const doors = await page.$$eval('>>> [part=door]', (all) =>
    all.map((door) => [Number(door.value), door.offsetTop]),
  );
  assert.deepEqual(
    doors.map(([door]) => door),
    Array.from({ length: 24 }, (_, index) => index + 1),
  );
  assert.ok(doors.filter(([, top], index) => top < doors[index - 1]?.[1] - 44).length > 5);
  assert.equal(await page.text('>>> .summary'), '4 days to go · 0 of 24 lit');
  await page.focus('>>> [part=door]');
  for (const key of ['ArrowRight', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  assert.equal(await page.$eval('tinsel-calendar', ({ shadowRoot }) => shadowRoot.activeElement.value), '4');
});
