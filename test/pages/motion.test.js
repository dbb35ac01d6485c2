// Full and light motion. The page's clock is wound by hand, and so is the cost of each frame.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openKiosk } from '../support/kiosk.js';
import { part, usePages } from '../support/pages.js';

const site = usePages();
const TREE = '<xmas-tree-puzzle storage="off" seed="a" autostart></xmas-tree-puzzle>';

/** Turns the tree's source, and says how: `glides`, or the angles of its pictures. */
function turn(page, { frameMs = 0, waitMs = 0, thenMs = 1100 } = {}) {
  return page.game(
    async (game, frameMs, waitMs, thenMs) => {
      const source = game.shadowRoot.querySelector('.source');
      const art = source.firstElementChild;
      const angle = () => parseFloat(art.style.transform.slice('rotate('.length)) || 0;
      const from = angle();
      game.send({ type: 'rotate', x: source.ariaColIndex - 1, y: source.ariaRowIndex - 1 });
      const [glides, first] = [art.getAnimations().length > 0, angle() - from];
      window.clock.stall(waitMs);
      await new Promise((done) => requestAnimationFrame(() => done(window.clock.stall(frameMs))));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      window.clock.advance(thenMs);
      return glides ? 'glides' : [first, angle() - from].map(Math.round).join();
    },
    frameMs,
    waitMs,
    thenMs,
  );
}

async function turns(page, count, costs) {
  const seen = [];
  while (seen.length < count) seen.push(await turn(page, costs));
  return [...new Set(seen)];
}

test('a device whose frames stay slow gets turns of two pictures, and keeps them', async () => {
  const page = await site.open(TREE);
  assert.deepEqual(await turns(page, 4, { frameMs: 15 }), ['glides']);
  assert.deepEqual(await turns(page, 8), ['54,90']);
  assert.equal(await page.text(`${part('moves')} dd`), '12');
  await page.game((game) => game.pause());
  await page.settle();
  assert.equal(await page.evaluate(() => window.clock.pending()), 0);
});

test('a hiccup, slow frames now and then, or a long wait for each frame leave motion full', async () => {
  const page = await site.open(TREE);
  const seen = await turns(page, 10, { frameMs: 60, thenMs: 110 });
  for (const frameMs of [0, 0, 40, 0, 40, 0, 40, 0, 40, 0, 40, 0]) seen.push(await turn(page, { frameMs }));
  // A display that saves power, and a tab that was hidden.
  for (const waitMs of [33, 900]) seen.push(...(await turns(page, 5, { waitMs })));
  assert.deepEqual([...new Set(seen)], ['glides']);
});

test('under light motion a drop shows at once, and its figures, preview and words with its second picture', async () => {
  const page = await openKiosk(site, 'games=tetris&motion=light');
  await page.keys('Enter');
  await page.wait(4000);
  const shown = () =>
    page.game(({ shadowRoot }) => {
      const find = (selector) => shadowRoot.querySelector(selector);
      return {
        streak: find('.trail').style.opacity,
        pieces: find('[part~=pieces] dd').textContent,
        next: find('.next').ariaLabel.slice(-13),
        isToldOfLock: /locked/i.test(find('[role=status]').textContent),
      };
    });
  await page.keys('Space');
  await page.wait(300);
  await page.keys('Space');
  const { streak, pieces } = await shown();
  assert.deepEqual([streak, pieces], ['0.36', '1']);
  await page.wait(50);
  const next = (await page.snapshot()).next.join(', ');
  assert.deepEqual(await shown(), { streak: '0', pieces: '2', next, isToldOfLock: true });
});

test('a kiosk with motion = full keeps it however slow its frames are', async () => {
  const page = await openKiosk(site, 'games=tree&motion=full');
  await page.keys('Enter');
  await page.wait(4000);
  assert.deepEqual(await turns(page, 7, { frameMs: 15 }), ['glides']);
});

test('a redraw neither says a move again nor shows its clear again', async () => {
  const page = await site.open(
    '<tetris-board storage="off" mode="zen" queue="I" field="###....###"></tetris-board>',
  );
  await page.press(part('start'));
  await page.keyboard.press('Space').then(page.settle);
  const areKept = await page.game(async (game) => {
    const [status, flash] = ['[role=status]', '.flash'].map((name) => game.shadowRoot.querySelector(name));
    const words = [...status.childNodes].find(({ nodeType, data }) => nodeType === Node.TEXT_NODE && data);
    game.label = 'Another title';
    await game.updateComplete;
    return [words.isConnected, flash.isConnected];
  });
  assert.deepEqual(areKept, [true, true]);
});
