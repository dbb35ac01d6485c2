import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { OPENER, QUIZ, RISING, SLOT } from '../support/fumens.js';
import { fingers, usePages } from '../support/pages.js';

const site = usePages();
const part = (name) => `>>> [part~='${name}']`;
const SPIN = ['KeyX', ...Array(7).fill('ArrowDown'), 'KeyX', 'Space'];
const SCRIPT = `<script src="/dist/tetris-diagram.js"></script><script>heard = []; for (const type of ['page-change', 'game-error', 'game-end', 'keydown']) addEventListener(type, ({ detail }) => heard.push(type + ' ' + (detail.page ?? detail.status ?? detail.code ?? '')))</script>`;

async function open(attributes, { scripts = '', ...options } = {}) {
  const page = await site.open(`<p>Before <tetris-diagram ${attributes}></tetris-diagram> after</p>`, {
    head: SCRIPT + scripts,
    size: [360, 640],
    ...options,
  });
  return Object.assign(page, {
    diagram: (use, ...values) => page.$eval('tetris-diagram', use, ...values),
    heard: () => page.evaluate(() => window.heard.splice(0)),
  });
}

test('pages turn by button, key and swipe, move nothing, keep comments as text, and run no timer', async () => {
  const page = await open(`fumen="${SLOT}" practice`, { touch: true });
  const height = () => page.diagram((diagram) => diagram.offsetHeight);
  const first = await height();
  assert.deepEqual(await page.diagram((diagram) => diagram.snapshot()), {
    page: 1,
    pages: 2,
    field: ['...#......', '###...####', '####.#####'],
    piece: {
      type: 'T',
      cells: [
        [4, 0],
        [3, 1],
        [4, 1],
        [5, 1],
      ],
    },
    comment: 'Spin <b>here</b> & go',
  });
  assert.deepEqual(
    [await page.text(part('comment')), await page.$(part('practice'))],
    ['Spin <b>here</b> & go', null],
  );
  assert.match(
    await page.$eval(part('field'), (picture) => picture.ariaLabel),
    /T piece in columns 4 to 6, from row 1\. 2 rows clear\..*Row 1: grey 1–4, T 5, grey 6–10\./,
  );
  await page.press(part('next'));
  await page.press(part('next'));
  assert.deepEqual([await page.text(part('position')), await height()], ['2/2', first]);
  await page.keyboard.press('ArrowLeft');
  const { x, y } = await page.centre(part('field'));
  await page.touchscreen.touchStart(x + 40, y);
  await page.touchscreen.touchMove(x - 40, y + 5);
  await page.touchscreen.touchEnd();
  await page.keyboard.press('ArrowDown');
  assert.deepEqual(await page.heard(), ['page-change 2', 'page-change 1', 'page-change 2', 'keydown ']);
  assert.equal(await page.evaluate(() => window.clock.pending()), 0);
});

test('it is cropped to its rows, mirrors, fits 120 px, prints every page, and passes axe', async () => {
  const page = await open(`fumen="${OPENER}" page="2" mirror style="width: 120px"`);
  const rows = () =>
    page.$eval(part('field'), (picture) => Math.round((10 * picture.clientHeight) / picture.clientWidth));
  assert.deepEqual(
    [await rows(), await page.diagram((diagram) => [diagram.offsetWidth, diagram.snapshot().piece.type])],
    [3, [120, 'J']],
  );
  assert.equal(
    await page.$eval('>>> .block.I', (cells) => getComputedStyle(cells).fill),
    'rgb(47, 211, 232)',
  );
  await page.diagram((diagram) => {
    diagram.rows = 8;
    addEventListener(
      'beforeprint',
      () => (window.printed = diagram.shadowRoot.querySelectorAll('[part=field]').length),
    );
  });
  await page.pdf();
  assert.deepEqual([await page.evaluate(() => window.printed), await rows()], [5, 8]);
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  for (const fumen of [QUIZ, RISING]) {
    await page.diagram((diagram, fumen) => Object.assign(diagram, { fumen, page: 1 }), fumen);
    await page.settle();
    assert.deepEqual(
      await page.diagram(async (diagram) => (await window.axe.run(diagram)).violations.map(({ id }) => id)),
      [],
    );
  }
  assert.equal(await page.text(part('comment')), 'The bottom row rises · The field is mirrored');
});

test('a wrong attribute is named once, and mended', async () => {
  const page = await open(`fumen="${OPENER.slice(0, -3)}"`);
  assert.match(await page.text(part('error')), /damaged or cut off/);
  assert.deepEqual(
    [await page.heard(), await page.diagram((diagram) => diagram.snapshot())],
    [['game-error bad-option'], null],
  );
  const shown = await page.diagram((diagram, fumen) => {
    diagram.fumen = fumen;
    diagram.next();
    Object.assign(diagram, { fumen: '', field: 'XXXXXXIIII' });
    return diagram.snapshot();
  }, OPENER);
  assert.deepEqual(shown, { page: 1, pages: 1, field: ['######IIII'], piece: null, comment: '' });
});

test('Try it plays the position in place by real keys, and leads back', async () => {
  const page = await open(`fumen="${SLOT}" practice style="width: 120px"`, {
    scripts: '<script src="/dist/tetris-board.js" defer></script>',
  });
  await page.press(part('practice'));
  const board = await page.waitForSelector('>>> tetris-board');
  assert.equal(await page.text(part('goal')), 'T-spin Double: put each piece on its outline.');
  assert.equal(await page.text(part('comment')), 'Spin <b>here</b> & go');
  assert.ok(
    await board.evaluate((game) => game.offsetWidth > 300 && document.documentElement.scrollWidth === 360),
  );
  for (const key of SPIN) await page.keyboard.press(key);
  await until(async () => (await page.text(part('heading'))) === 'Solved!');
  assert.deepEqual(await page.heard(), ['game-end won']);
  await page.press(part('back'));
  await page.waitForSelector(part('solved'));
  assert.deepEqual(
    [
      await page.$('>>> tetris-board'),
      await page.diagram((diagram) => [
        diagram.offsetWidth,
        diagram.shadowRoot.activeElement.textContent.trim(),
      ]),
    ],
    [null, [120, 'Solved']],
  );
  await page.reload();
  await page.press(part('solved'));
  await until(async () => (await page.text(part('heading'))) === 'Solved!');
});

test('a reader who goes back before a slow disk has their win still sees it solved', async () => {
  const page = await open(`fumen="${SLOT}" practice`, {
    scripts: '<script src="/dist/tetris-board.js"></script>',
  });
  await page.waitForSelector(part('practice'));
  // Every other transaction waits for this one.
  await page.evaluate(() => {
    const opening = indexedDB.open('tinsel-arcade');
    opening.onupgradeneeded = () => opening.result.createObjectStore('entries');
    opening.onsuccess = () => {
      const table = opening.result.transaction('entries', 'readwrite').objectStore('entries');
      const keepBusy = () => window.isReleased || (table.count().onsuccess = keepBusy);
      keepBusy();
    };
  });
  await page.press(part('practice'));
  await page.waitForSelector(part('goal'));
  for (const key of SPIN) await page.keyboard.press(key);
  await until(async () => (await page.text(part('heading'))) === 'Solved!');
  await page.press(part('back'));
  assert.equal(await page.text(part('practice')), 'Try it');
  await page.evaluate(() => (window.isReleased = true));
  assert.equal(await page.text(part('solved')), 'Solved');
});

test('a low well stays where it is while its pieces are used up', async () => {
  const page = await open('practice field="L__ZZ_S___/LTTTZZSSOO/LLTIIIISOO"', {
    scripts: '<script src="/dist/tetris-board.js"></script>',
    size: [1280, 720],
  });
  await page.press(part('practice'));
  await page.waitForSelector(part('goal'));
  const [well, next] = [await page.box(part('well')), await page.box('>>> .tray.next')];
  await page.keyboard.press('Space');
  await page.settle();
  assert.deepEqual([await page.box(part('well')), next.bottom <= well.bottom + 3], [well, true]);
});

test('on a phone, Try it brings the whole board and its caption into view', async () => {
  const page = await open(`fumen="${SLOT}" practice style="margin: 460px 0"`, {
    scripts: '<script src="/dist/tetris-board.js"></script>',
    touch: true,
  });
  await page.press(part('practice'));
  for (const name of ['comment', 'board']) {
    const { y, height } = await page.box(part(name));
    assert.ok(y >= -1 && y + height <= page.viewport().height + 1, name);
  }
});

test('a goal that the pieces can’t reach is named, and is not offered', async () => {
  const page = await open(`fumen="${SLOT}" practice goal="quad"`, {
    scripts: '<script src="/dist/tetris-board.js"></script>',
  });
  assert.match(await page.text(part('error')), /goal="quad": it can’t be reached/);
  assert.deepEqual(
    [await page.$(part('practice')), (await page.diagram((diagram) => diagram.snapshot())).page],
    [null, 1],
  );
});

test('a second tap on Try it makes no move on the board that the first brought up', async () => {
  const page = await open(`fumen="${OPENER}" practice`, {
    scripts: '<script src="/dist/tetris-board.js"></script>',
    touch: true,
  });
  const place = await page.centre(part('practice'));
  const { send } = await fingers(page);
  const hasMovedAfterTap = async (pause) => {
    await send('touchStart', [place], pause);
    await send('touchEnd', []);
    const board = await page.waitForSelector('>>> tetris-board');
    return board.evaluate((game) => game.getReplay() !== null);
  };
  assert.deepEqual(
    [await hasMovedAfterTap(0), await hasMovedAfterTap(150), await hasMovedAfterTap(1000)],
    [false, false, true],
  );
});

test('the embed page takes a fumen with plus signs, and an exercise', async () => {
  const plus = 'v115@vhA+jB';
  const page = await site.visit(`/dist/embed.html?fumen=${plus}`);
  assert.equal(await page.$eval('tetris-diagram', (diagram) => diagram.snapshot().piece.type), 'J');
  const exercise = await site.visit(
    '/dist/embed.html?goal=quad&queue=I&field=XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_',
  );
  assert.equal(await exercise.text(part('goal')), 'Clear four lines at once.');
});

test('the games’ own scripts hold no fumen reader', () => {
  const holders = ['tinsel-arcade', 'tetris-board', 'tinsel-calendar', 'tetris-diagram'].filter((name) =>
    readFileSync(`dist/${name}.js`, 'utf8').includes('Unsupported fumen version'),
  );
  assert.deepEqual(holders, ['tetris-diagram']);
});
