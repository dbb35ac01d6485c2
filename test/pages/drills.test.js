// An exercise in a page: its first press, its deals and streak, and its coaching.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { tetris, verifyReplay } from '#lib/engine/index.js';
import { until } from '../../scripts/lib/wait.js';
import { followRobot } from '../support/exercises.js';
import { fixture } from '../support/fixtures.js';
import { part, usePages } from '../support/pages.js';
import { stored, untilSaved } from '../support/stored.js';

const site = usePages();
/** A press that comes sooner after the end of a game is taken for a slip. */
const readCard = () => sleep(950);
const SLOT = 'goal="t-spin-double" field="___X______/XXX___XXXX/XXXX_XXXXX"';
const TKI = 'goal="t-spin-double" queue="*p7" target="...JJJ..../L..ZZJS..."';
const LOADER = '<script type="module" src="/dist/modules/loader.js"></script>';

const listen = () => {
  window.heard = [];
  for (const type of ['start', 'end', 'mistake', 'error'])
    addEventListener(`game-${type}`, ({ detail }) =>
      window.heard.push(`${type} ${detail.code ?? detail.status ?? detail.piece}`),
    );
};

async function open(attributes, content = '', options = {}) {
  const page = await site.open(
    `<tetris-board ${attributes}>${content}</tetris-board><p><a href="#">Prose</a>`,
    { prepare: listen, ...options },
  );
  await page.waitForSelector(part('field'));
  return Object.assign(page, {
    async keys(...keys) {
      await page.game((game) => game.focus());
      for (const key of keys.flat()) await page.keyboard.press(key);
      await page.settle();
    },
    heard: () => page.evaluate(() => window.heard),
    status: async () => (await page.snapshot()).status,
    has: async (...names) => Promise.all(names.map(async (name) => (await page.$(part(name))) !== null)),
    /** As a person who knows the answer: by commands that are not marked as help. */
    async solve() {
      let state = tetris.create((await page.snapshot()).options);
      const all = [];
      for (let commands; (commands = tetris.suggest(state)).length; all.push(...commands))
        for (const command of commands) state = tetris.step(state, { ...command, at: 0 }).state;
      await page.game((game, commands) => commands.forEach((command) => game.send(command)), all);
      await page.settle();
    },
    async start() {
      await page.game((game) => game.start());
      await until(async () => (await page.snapshot()).status === 'playing');
    },
  });
}

test('an exercise has no card, menu or countdown: its first key starts it and counts, here and after a reload', async () => {
  const page = await open(`${SLOT} queue="OT"`);
  const column = async () => (await page.snapshot()).piece.cells[0][0];
  assert.deepEqual(
    [await page.status(), await page.has('card', 'menu', 'start')],
    ['ready', [false, false, true]],
  );
  await page.keys('ArrowLeft');
  assert.deepEqual([await page.status(), await column()], ['playing', 3]);
  await page.focus('a');
  await page.settle();
  assert.deepEqual([await page.status(), await page.has('card', 'menu')], ['paused', [false, false]]);
  await page.keys('ArrowLeft');
  assert.deepEqual(
    [await page.status(), await column(), await page.has('countdown')],
    ['playing', 2, [false]],
  );
  await page.keys('KeyP');
  assert.deepEqual(await page.has('card', 'settings'), [true, true]);
  await untilSaved(page);
  await page.reload();
  await until(async () => (await page.status()) === 'paused');
  assert.deepEqual(await page.has('card'), [false]);
  await page.press(part('field'));
  assert.deepEqual([await page.status(), await column()], ['playing', 2]);
});

test('a mistake is told at once, covers no goal, and one press goes back to it', async () => {
  const page = await open(`${SLOT} queue="IIT"`, '', { size: [360, 640], touch: true });
  const wellBefore = await page.centre(part('well'));
  await page.keys(Array(3).fill('ArrowRight'), 'Space', 'Space');
  assert.equal(await page.text(`${part('mistake')} p`), 'Piece 2 (I) left no solution. It covers the slot.');
  assert.deepEqual(
    [await page.heard(), await page.centre(part('well'))],
    [['start playing', 'mistake 2'], wellBefore],
  );
  const [goal, well, note] = await Promise.all(['goal', 'well', 'note'].map((name) => page.box(part(name))));
  assert.ok(goal.y < well.y && well.y + well.height <= note.y);
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  assert.deepEqual(
    await page.game(async (game) => (await window.axe.run(game)).violations.map(({ id }) => id)),
    [],
  );
  await page.press(part('go-back'));
  const { pieces, piece } = await page.snapshot();
  assert.deepEqual([pieces, piece.type, await page.has('mistake')], [1, 'I', [false]]);
});

test('a reader who would rather hear at the end gets the first mistake then, and Show me solves from there', async () => {
  const page = await open(`${SLOT} queue="IOT"`);
  await page.keys('Space');
  await page.press(part('later'));
  assert.deepEqual(await page.has('mistake'), [false]);
  assert.match(await page.text(part('note')), /until the end.*Settings/);
  await page.keys('Space', 'Space');
  assert.match(await page.text(part('card')), /Try again.*Piece 1 \(I\)/);
  assert.deepEqual(await page.heard(), ['start playing', 'mistake 1', 'end lost']);
  await readCard();
  await page.press(part('show-me'));
  await page.advance(15_000);
  assert.deepEqual([await page.status(), await page.text(part('heading'))], ['won', 'That’s how it’s done']);
  assert.equal(
    (await stored(page)).drills.exercises[Object.keys((await stored(page)).drills.exercises)[0]].best,
    0,
  );
});

test('with no solution at all, the author and the reader hear so at once, and no piece is blamed', async () => {
  const page = await open(`${SLOT} queue="OI"`);
  await page.waitForSelector(part('note'));
  assert.equal(await page.text(part('note')), 'This exercise has no solution with its pieces.');
  await page.keys('Space', 'Space');
  await readCard();
  await page.press(part('show-me'));
  await page.advance(1000);
  assert.deepEqual(
    [await page.text(part('note')), await page.heard()],
    ['It can’t be solved from here.', ['error no-solution', 'start playing', 'end lost']],
  );
});

test('a host that leaves out hints hears of a mistake, and its reader does not', async () => {
  const page = await open(`${SLOT} queue="IT" controls="play"`);
  await page.keys('Space', 'Space');
  assert.deepEqual(
    [await page.has('mistake', 'show-me'), (await page.heard())[1]],
    [[false, false], 'mistake 1'],
  );
});

test('the outline is where the pieces go in the field as it is, and the keys of a hint drop off as they are pressed', async () => {
  const page = await open(`${SLOT} queue="T" target="...X......"`);
  const corners = () =>
    page.$eval('>>> .target', (path) =>
      path
        .getAttribute('d')
        .match(/M\d -\d/g)
        .sort(),
    );
  assert.deepEqual(await corners(), ['M3 -2', 'M4 -1', 'M4 -2', 'M5 -2']);
  const count = () => page.$$eval(`${part('keys')} kbd`, (keys) => keys.length);
  await page.keys('KeyH');
  assert.equal(await count(), 4);
  await page.keys('KeyX');
  assert.equal(await count(), 3);
});

test('under the loader a drill deals only bags that can be solved, and a board that is no exercise fetches no solver', async () => {
  const game = await open('mode="zen"', '', { head: LOADER });
  await game.press(part('start'));
  await game.keys('Space', 'KeyH');
  await until(() => site.requests.some((path) => path.includes('/robot-')));
  assert.ok(!site.requests.some((path) => path.includes('/exercise-')));

  const page = await open(`${SLOT} queue="*p2"`, '', { head: LOADER });
  const bags = new Set();
  for (let deal = 0; deal < 12; deal++) {
    await page.start();
    const { options, piece, next } = await page.snapshot();
    assert.equal(followRobot(tetris.create(options)).status, 'won');
    bags.add(piece.type + next);
  }
  assert.ok(bags.size > 2);
});

test('a pattern with no solution says so, to the reader and the host', async () => {
  const page = await open('goal="quad" queue="[^I]!"');
  await until(async () => /No pieces were found/.test(await page.text(part('note'))));
  await page.keys('Space');
  assert.deepEqual([await page.status(), (await page.heard())[0]], ['ready', 'error no-solution']);
});

test('a streak counts wins without help, is kept, and gives the greeting only at its end', async () => {
  const page = await open(`${TKI} seed="streak" streak="2"`, '<p slot="won">Passed</p>');
  const seen = async () => [
    await page.text(part('streak')),
    await page.$eval('[slot=won]', (slot) => slot.offsetHeight > 0),
  ];
  await page.start();
  await page.solve();
  const first = await page.snapshot();
  assert.deepEqual(
    [await seen(), await page.text(part('start'))],
    [['1 of 2 in a row', false], 'New pieces'],
  );
  assert.deepEqual(verifyReplay(await page.game((game) => game.getReplay())), first);

  await page.start();
  assert.notEqual((await page.snapshot()).options.seed, first.options.seed);
  await page.keys('KeyH');
  await page.solve();
  assert.deepEqual(
    [await seen(), await page.text(part('heading'))],
    [['0 of 2 in a row', false], 'Solved with help, so it doesn’t count'],
  );

  await page.start();
  await page.solve();
  await until(async () => Object.values((await stored(page)).drills.exercises)[0].count === 1);
  await page.reload();
  await until(async () => (await page.text(part('streak'))) === '1 of 2 in a row');
  await page.start();
  await page.solve();
  assert.deepEqual(await seen(), ['Passed. 2 in a row now', true]);

  await page.start();
  await page.keys('Space');
  await page.start();
  assert.equal(await page.text(part('streak')), 'Passed. 0 in a row now');
});

test('a streak that was stored in version 1 goes on', async () => {
  const { attributes, drills } = fixture('drills-v1.json');
  const page = await open(attributes);
  await stored(page, { drills });
  await page.reload();
  await until(async () => (await page.text(part('streak'))) === '2 of 3 in a row');
  await page.start();
  await page.solve();
  assert.equal(await page.text(part('streak')), 'Passed. 3 in a row now');
});

test('a direction that is held through a countdown counts as a key', async () => {
  const page = await open('mode="sprint" queue="O"');
  await page.press(part('start'));
  await page.keyboard.down('ArrowLeft');
  await page.advance(2500);
  await page.keyboard.up('ArrowLeft');
  await page.keys('Space');
  await page.game((game) => game.send({ type: 'quit' }));
  assert.match(await page.text(part('result')), /Keys\/piece2Finesse faults0/);
});

test('after a click on Start the exercise has the keys, so a tap moves one column and looking away pauses', async () => {
  const page = await open(`${SLOT} queue="OT"`);
  await readCard();
  await page.click(part('start'));
  await page.settle();
  await page.keyboard.press('ArrowLeft');
  await sleep(500);
  assert.equal((await page.snapshot()).piece.cells[0][0], 3);
  await page.focus('a');
  await until(async () => (await page.status()) === 'paused');
});
