import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { fixture } from '../support/fixtures.js';
import { openKiosk, startingAt } from '../support/kiosk.js';
import { atMost } from '../support/loops.js';
import { fakeGamepad, usePages } from '../support/pages.js';

const site = usePages();
const open = (query, options) => openKiosk(site, query, options);
const SCORE = fixture('kiosk-score-v1.json');
const DISPLAYS = [
  [800, 480],
  [720, 1280],
];

test('the games take turns in attract mode', async () => {
  const page = await open('');
  const demo = () => page.$eval('>>> .stage > [inert]', (game) => game.snapshot());
  const shown = [];
  for (let turn = 0; turn < 4; turn++) {
    await page.wait(5000);
    const { game, assisted } = await demo();
    shown.push(`${game} ${assisted}`);
    for (const within = atMost(30); within((await demo()).game === game);) await page.wait(3000);
  }
  assert.deepEqual(
    [shown, await page.text('>>> .banner')],
    [['tree true', 'tetris true', 'match true', 'tree true'], 'Touch to play'],
  );
});

for (const size of DISPLAYS) {
  const at = size.join('×');

  test(`${at}: a small tree is chosen, solved and signed beside the lit tree, in a list of its own`, async () => {
    const page = await open('title=Library&message=Fetch a bookmark', { size });
    await page.doubleTap('.smallTree');
    await page.wait(42_000);
    assert.deepEqual(
      [(await page.snapshot()).moves, (await page.snapshot()).options.rows, await page.text('>>> h1')],
      [0, 5, 'Library'],
    );
    await page.waitForSelector('>>> .coach', { visible: true });
    await page.solve();
    const [tree, panel] = [await page.box('>>> [role=grid]'), await page.box('>>> .panel')];
    assert.ok(tree.width > 250 && (tree.x >= panel.x + panel.width || tree.y + tree.height <= panel.y));
    assert.equal(await page.text('>>> .message'), 'Fetch a bookmark');
    await page.tap('.letters div:first-child button', '.letters div:last-child button:last-child');
    await page.doubleTap('.done');
    assert.deepEqual(
      [await page.screen(), await page.text('>>> .stepper'), await page.lists()],
      ['chooser', 'Small Tree', ['BA900:42', 'BA900:42']],
    );
    await page.tap('.previous');
    assert.deepEqual([await page.text('>>> .stepper'), await page.lists()], ['Light the Tree', ['–', '–']]);
    await until(
      async () => (await page.reload(), await page.tap('.next'), (await page.lists())[0] === 'BA900:42'),
    );
  });

  test(`${at}: a sliding touch or two fingers start a game, each finger turns a tile, and the warning presses nothing`, async () => {
    const page = await open('games=tree', { size });
    const stage = await page.placeOf('.stage');
    await page.touch([stage], { slide: 70 });
    assert.equal(await page.screen(), 'playing');
    await page.wait(60_000);
    await page.touch([stage, { x: stage.x + 60, y: stage.y }]);
    await page.wait(3000);
    const middle = (parseInt((await page.snapshot()).puzzle) - 1) / 2;
    const tiles = [await page.tileAt({ x: middle, y: 2 }), await page.tileAt({ x: middle - 2, y: 4 })];
    await page.touch(tiles);
    assert.equal((await page.snapshot()).moves, 2);
    await page.slowPress(tiles[0], 700);
    assert.equal((await page.snapshot()).moves, 3);
    await page.wait(50_000);
    assert.match(await page.text('>>> .warning'), /Still there/);
    await page.touch([tiles[1]]);
    assert.deepEqual([await page.$('>>> .warning'), (await page.snapshot()).moves], [null, 3]);
    // Only the first of these is the second half of a double tap.
    for (let taps = 0; taps < 3; taps++) await page.touch([tiles[1]], { gap: 0.35 });
    assert.equal((await page.snapshot()).moves, 5);
    await page.tapWhileResting(await page.placeOf('.venue'), '[part~=pause]');
    assert.equal((await page.snapshot()).status, 'paused');
  });

  test(`${at}: Hint says what it costs first, Help names no key, and Home loses no game`, async () => {
    const page = await open('', { size });
    await page.tap('.tetris');
    const resting = await page.placeOf('.venue');
    await page.tapWhileResting(resting, '.hardDrop');
    await page.tapWhileResting(resting, '[part~=hint]');
    assert.match(await page.text('>>> .dialog'), /doesn’t go on the list/);
    await page.tap('.cancel', '.home', '.lists');
    assert.equal(await page.screen(), 'chooser');
    await page.tap('.continue', '.home', '.stage');
    const { pieces, status, assisted } = await page.snapshot();
    assert.deepEqual([pieces, status, assisted], [1, 'playing', false]);
    await page.tap('[part~=hint]', '.take-hint');
    assert.deepEqual(
      [(await page.snapshot()).assisted, await page.text('>>> .unlisted')],
      [true, 'Not listed: hint used'],
    );
    await page.tap('[part~=help]');
    assert.doesNotMatch(await page.text('>>> [part~=panel]'), /Space|Esc/);
  });
}

test('a loss that was only watched is listed, with no message for winners, and initials can be skipped or left half set', async () => {
  const page = await open('games=tetris&idle=600&message=You won');
  await page.tap('.tetris', '.hardDrop', '.hardDrop');
  for (const within = atMost(60); within((await page.screen()) === 'playing');) await page.wait(5000);
  await page.wait(2500);
  assert.deepEqual([await page.screen(), await page.$('>>> .message')], ['initials', null]);
  const skipped = (await page.snapshot()).score;
  await page.tap('.letters button', '.skip');
  assert.equal((await page.lists())[0], `···${skipped}`);
  await page.tap('.tetris');
  const left = await page.lose();
  await page.tap('.letters button');
  await page.wait(600_000);
  assert.deepEqual(
    [await page.screen(), (await page.text('>>> ol')).replace(/\s/g, '').includes(`BAA${left}`)],
    ['attract', true],
  );
});

test('on a display that acts as a mouse, both games can be played to the end', async () => {
  const page = await open('', { touch: false });
  await page.press('>>> .smallTree');
  await page.wait(3000);
  await page.solve(({ x, y }) => page.mouse.click(x, y));
  assert.equal(await page.screen(), 'initials');
  await page.wait(60_000);
  await page.press('>>> .tetris');
  const well = await page.placeOf('.well');
  const column = async () => (await page.snapshot()).piece.cells[0][0];
  const before = await column();
  await page.mouse.move(well.x, well.y);
  await page.mouse.down();
  await page.mouse.move(well.x - 50, well.y, { steps: 4 });
  await page.mouse.up();
  assert.equal(await column(), before - 2);
  await page.lose(() => page.press('>>> .hardDrop'));
  assert.equal(await page.screen(), 'initials');
});

test('by keyboard alone: leave the tree, choose the blocks, lose and sign', async () => {
  const page = await open('', { touch: false });
  await page.keys('q', 'Escape', 'Tab', 'Tab', 'Enter');
  assert.equal(await page.screen(), 'chooser');
  await page.keys('ArrowRight', 'ArrowRight', 'Enter');
  const score = await page.lose(() => page.keys('Space'));
  await page.keys('x', 'y', 'z', 'Enter');
  assert.deepEqual(await page.lists(), [`XYZ${score}`, `XYZ${score}`]);
});

test('by stick alone: leave the tree, choose the blocks, lose and sign', async () => {
  const page = await open('', { touch: false, prepare: fakeGamepad });
  const stick = (...names) => page.evaluate((names) => window.pad.tap(...names), names);
  await page.evaluate(() => window.pad.connect());
  await stick('x', 'start', 'down', 'down', 'a', 'right', 'right', 'a');
  assert.deepEqual([await page.screen(), (await page.snapshot()).game], ['playing', 'tetris']);
  await page.wait(50_000);
  const { pieces } = await page.snapshot();
  await stick('up');
  assert.deepEqual([await page.$('>>> .warning'), (await page.snapshot()).pieces], [null, pieces]);
  const score = await page.lose(() => stick('up'));
  await stick('up', 'a', 'down', 'right', 'a', 'a');
  assert.equal((await page.lists())[0], `B9A${score}`);
});

test('left alone it warns and resets, and the next visitor inherits no game, sound or language', async () => {
  const page = await open('games=tetris&idle=30&sound=effects&lang=en,de');
  const isSoundOn = () => page.$eval('>>> [part~=sound]', ({ ariaPressed }) => ariaPressed);
  await page.tap('.language', '.tetris', '.hardDrop', '[part~=sound]');
  assert.equal(await page.text('>>> [part~=hint]'), 'Tipp');
  await page.wait(20_000);
  assert.match(await page.text('>>> .warning'), /Noch da/);
  const { pieces, elapsed } = await page.snapshot();
  await page.wait(5000);
  assert.equal((await page.snapshot()).elapsed, elapsed);
  await page.keys('Space');
  assert.equal((await page.snapshot()).status, 'playing');
  assert.deepEqual(
    [await page.$('>>> .warning'), await isSoundOn(), (await page.snapshot()).pieces],
    [null, 'false', pieces],
  );
  await page.wait(30_000);
  assert.deepEqual([await page.screen(), await page.text('>>> .banner')], ['attract', 'Touch to play']);
  await page.keys('Space');
  assert.deepEqual([(await page.snapshot()).pieces, await isSoundOn()], [0, 'true']);
  assert.deepEqual(
    (await page.evaluate(() => indexedDB.databases())).map(({ name }) => name),
    ['tinsel-arcade:kiosk-usage'],
  );
});

test('no word of the title is broken beside a game', async () => {
  const page = await open('title=Summer Reading Club', { size: [1280, 720] });
  await page.tap('.smallTree');
  const linesOfFirstWord = await page.$eval('>>> h1', ({ lastChild }) => {
    const range = new Range();
    range.setStart(lastChild, 0);
    range.setEnd(lastChild, 'Summer'.length);
    return range.getClientRects().length;
  });
  assert.equal(linesOfFirstWord, 1);
});

test('outside its hours it is dark and still, wakes at a touch, and opens by itself', async () => {
  const prepare = startingAt('2027-12-01T08:55');
  const page = await open('hours=9am to 5:30 pm&sound=on', { prepare });
  assert.deepEqual(
    [await page.screen(), await page.$('>>> .stage'), await page.evaluate(() => window.clock.pending())],
    ['dark', null, 1],
  );
  await page.doubleTap('.kiosk');
  assert.equal(await page.screen(), 'chooser');
  await page.wait(60_000);
  assert.equal(await page.screen(), 'dark');
  await page.wait(270_000);
  assert.equal(await page.screen(), 'attract');
});

for (const size of [
  [800, 480],
  [720, 1280],
  [1920, 1080],
]) {
  test(`it fills ${size.join('×')} with no scrolling, no way out, and targets of 44 px`, async () => {
    const page = await open(`pin=1234&lang=de,ja&title=${'Stadtbibliothek Gelsenkirchen '.repeat(6)}`, {
      size,
      prepare: () => (navigator.wakeLock.request = async () => (window.isAwake = true)),
    });
    const check = async () => {
      await page.centre('>>> [part~=frame]');
      const boxes = await page.$$eval('>>> :is(button, .playing [role=gridcell])', (nodes) =>
        nodes
          .filter((node) => !node.getRootNode().host.inert)
          .map((node) => ({
            ...node.getBoundingClientRect().toJSON(),
            cursor: getComputedStyle(node).cursor,
          })),
      );
      assert.ok(boxes.length >= 3);
      assert.deepEqual(
        boxes.filter(
          (box) =>
            box.width < 44 ||
            box.height < 44 ||
            box.left < 0 ||
            box.top < 0 ||
            box.right > size[0] ||
            box.bottom > size[1] ||
            box.cursor !== 'none',
        ),
        [],
      );
      assert.deepEqual(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
        size,
      );
      assert.equal(await page.$('>>> :is(a, input, [part~=erase], [part~=share])'), null);
    };
    await page.withScores([
      { ...SCORE, game: 'tree', value: 5000, initials: 'WWW' },
      { ...SCORE, id: 'b', value: 8_888_888, initials: 'WWW' },
    ]);
    await page.tap('.previous');
    assert.deepEqual(
      await page.$$eval(
        '>>> :is(li, .panel)',
        (nodes) =>
          nodes.filter(
            (node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + 1,
          ).length,
      ),
      0,
    );
    assert.equal((await page.lists())[1], 'WWW8.888.888');
    await check();
    for (const game of ['tree', 'tetris']) {
      await page.tap(`button.${game}`);
      await page.wait(1500);
      await check();
      await page.wait(60_000);
    }
    const isAllowed = (type) =>
      document.body.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
    for (const type of ['contextmenu', 'selectstart', 'dragstart'])
      assert.equal(await page.evaluate(isAllowed, type), false);
    assert.equal(await page.evaluate(() => window.isAwake), true);
  });
}
