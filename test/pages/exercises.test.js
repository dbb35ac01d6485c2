import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyReplay } from '#lib/engine/index.js';
import { until } from '../../scripts/lib/wait.js';
import { part, usePages } from '../support/pages.js';
import { ofKind, stored } from '../support/stored.js';

const site = usePages();
/** A press that comes sooner after a change of screen is taken for a slip. */
const readCard = () => sleep(950);
const SLOT = 'goal="t-spin-double" field="___X______/XXX___XXXX/XXXX_XXXXX"';
const SPIN_IN = ['KeyX', ...Array(7).fill('ArrowDown'), 'KeyX', 'Space'];

async function open(attributes, content = '', options = {}) {
  const page = await site.open(`<tetris-board ${attributes}>${content}</tetris-board>`, options);
  await page.game((game) => {
    window.clears = [];
    game.addEventListener('game-clear', ({ detail }) => window.clears.push(detail));
  });
  return Object.assign(page, {
    async keys(...keys) {
      for (const key of keys.flat()) await page.keyboard.press(key);
      await page.settle();
    },
    shows: (slot) => page.$eval(`[slot=${slot}]`, (content) => content.offsetHeight > 0),
  });
}

test('an exercise is lost, taken back, solved by keys, verified, and still solved after a reload', async () => {
  const page = await open(`${SLOT} queue="OT"`, '<p slot="won">Well done</p><p slot="lost">Not yet</p>');
  await page.press(part('start'));
  const rows = await page.$eval(part('well'), (well) => (10 * well.offsetHeight) / well.offsetWidth);
  assert.deepEqual(
    [await page.text(part('goal')), rows, await page.$(part('score'))],
    ['Clear 2 lines with a T-spin.', 8, null],
  );
  await page.keys('KeyH');
  assert.equal(
    await page.$eval(part('keys'), (keys) => keys.ariaLabel),
    'Hold, Turn clockwise, Soft drop all the way, Turn clockwise, Hard drop',
  );
  await page.keys('Space', 'KeyH');
  assert.equal(await page.text(part('note')), 'It can’t be solved from here. Undo takes a piece back.');
  await page.keys('Space');
  assert.deepEqual([await page.text(part('heading')), await page.shows('lost')], ['Try again', true]);
  await page.advance(60_000);
  await readCard();
  await page.press(part('undo'));
  await page.keys('KeyU');
  await page.advance(1000);
  assert.equal((await page.snapshot()).elapsed, 1000);
  await page.keys('KeyC', SPIN_IN);
  assert.deepEqual([await page.text(part('heading')), await page.shows('won')], ['Solved!', true]);
  assert.deepEqual(await page.evaluate(() => window.clears), [
    { rows: [0, 1], spin: 'full', combo: 0, backToBack: false, perfect: false, points: 1200 },
  ]);
  assert.deepEqual(verifyReplay(await page.game((game) => game.getReplay())), await page.snapshot());
  await until(async () => (await ofKind(page, 'save')).some(({ standing }) => standing === 'won'));
  await page.reload();
  await until(async () => (await page.text(part('heading'))) === 'Solved!');
});

test('the robot goes back from a dead end and shows the way slowly, and hands back what can’t be solved', async () => {
  const page = await open(`${SLOT} queue="OT"`);
  await page.press(part('start'));
  await page.keys('Space');
  await page.press(part('autoplay'));
  await page.advance(1500);
  assert.equal((await page.snapshot()).status, 'playing');
  await page.advance(3000);
  assert.equal((await page.snapshot()).status, 'won');
  await page.game((game) => ((game.queue = 'OI'), game.start()));
  await readCard();
  await page.press(part('autoplay'));
  assert.deepEqual(
    [await page.text(part('note')), await page.$eval(part('autoplay'), (button) => button.ariaPressed)],
    ['It can’t be solved from here.', 'false'],
  );
});

test('a long search takes input while it thinks, and says when it gives up', async () => {
  const page = await open(`goal="perfect-clear" queue="${'S'.repeat(200)}"`);
  await page.press(part('start'));
  const seen = await page.game(async (game) => {
    game.shadowRoot.querySelector('[part~=hint]').click();
    game.send({ type: 'left' });
    await game.updateComplete;
    return [
      game.shadowRoot.querySelector('[part=note]').textContent.trim(),
      game.snapshot().piece.cells[0][0],
    ];
  });
  assert.deepEqual(seen, ['Thinking…', 2]);
  await until(async () => /found no way/.test(await page.text(part('note'))));
});

test('the last card counts presses and not repeats, and finds the placement that took too many', async () => {
  const page = await open('mode="zen" queue="OOT"');
  await page.press(part('start'));
  await page.keyboard.down('ArrowLeft');
  await page.advance(1000);
  await page.keyboard.up('ArrowLeft');
  await page.keys('Space', Array(4).fill('ArrowRight'), 'Space', 'KeyZ', 'Space');
  await page.advance(1000);
  await page.game((game) => game.send({ type: 'quit' }));
  assert.equal(await page.text(part('result')), 'Pieces/s1.5Keys/piece3Finesse faults1');
});

test('a sprint is set against the best, a dig has its own list, and play from a replay is unranked', async () => {
  const page = await open('mode="sprint" seed="splits"');
  const race = async (pace) => {
    await page.evaluate(async (pace) => {
      const { tetris } = await import('/dist/lib/engine/index.js');
      const game = document.querySelector('tetris-board');
      game.start();
      game.focus();
      let state = tetris.create(game.snapshot().options);
      while (game.snapshot().status === 'playing') {
        for (const command of tetris.suggest(state)) {
          game.send(command);
          state = tetris.step(state, { ...command, at: 0 }).state;
        }
        window.clock.advance(pace);
      }
    }, pace);
    await page.settle();
  };
  await race(100);
  await until(async () => (await ofKind(page, 'record')).length === 1);
  assert.match(await page.text(part('splits')), /^10 lines00:0\d\.\d0020 lines/);
  await race(200);
  await until(async () => /^10 lines00:0\d\.\d00 ?\+\d/.test(await page.text(part('splits'))));

  await readCard();
  await page.press(part('watch'));
  await page.advance(4100);
  const { field } = await page.snapshot();
  await page.press(part('play-from-here'));
  await page.advance(1600);
  assert.deepEqual([(await page.snapshot()).field, (await page.snapshot()).status], [field, 'playing']);
  await page.keys('Space');
  await page.game((game) => (game.autoplay = true));
  await page.advance(120_000);
  assert.equal((await page.snapshot()).status, 'won');
  assert.match(await page.text(part('card')), /From a replay, unranked/);
  assert.deepEqual(verifyReplay(await page.game((game) => game.getReplay())), await page.snapshot());

  await page.game((game) => Object.assign(game, { autoplay: false, mode: 'dig' }));
  await race(100);
  await until(async () => (await ofKind(page, 'record')).length === 4);
  const records = Object.entries(await stored(page)).filter(([key]) => key.startsWith('record'));
  const lists = records.map(
    ([key, { rank, figures }]) => `${key.split('/')[3]} ${rank === figures.elapsed || rank}`,
  );
  assert.deepEqual(lists.sort(), ['dig true', 'sprint null', 'sprint true', 'sprint true']);
});

test('the player’s choice of colours wins over the host’s palette, and a variable over both', async () => {
  const page = await open('palette="Conventional" field="IO........" style="--tetris-o: rgb(1, 2, 3)"');
  const colours = () =>
    Promise.all(
      ['I', 'O'].map((kind) => page.$eval(`>>> .stack .${kind}`, (cells) => getComputedStyle(cells).fill)),
    );
  assert.deepEqual(await colours(), ['rgb(47, 211, 232)', 'rgb(1, 2, 3)']);
  await page.press(part('settings'));
  await page.press('::-p-text(Conventional colours)');
  assert.deepEqual(await colours(), ['rgb(255, 122, 107)', 'rgb(1, 2, 3)']);
});
