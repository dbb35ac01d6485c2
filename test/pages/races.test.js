import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { axeFindings, heard, hearing, solveTree, winTree } from '../support/contests.js';
import { treeEntry } from '../support/entrants.js';
import { fixture } from '../support/fixtures.js';
import { cell, FULL_PAGE, html, part, scratchFolder, usePages } from '../support/pages.js';
import { clicksToSolve } from '../support/play.js';
import { robotReplay } from '../support/record.js';
import { ofKind, untilSaved, untilStatus } from '../support/stored.js';

const site = usePages();
const TREE = '<xmas-tree-puzzle rows="4"></xmas-tree-puzzle>';
const LOADER = '<script type="module" src="/dist/modules/loader.js"></script>';
const prepare = hearing('race-end', 'game-error');
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
const textOf = async (page, name) => plain(await page.text(part(name)));

/** Presses Challenge a friend, and gives the message as it is copied. */
async function challenge(page, name = '') {
  await page
    .browserContext()
    .overridePermissions(site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await page.press('>>> [part~=challenge]');
  await (await page.waitForSelector('>>> [role=dialog] input')).type(name);
  await page.press('>>> [part~=copy]');
  await page.waitForSelector('>>> [role=dialog] [part=note]');
  const message = await page.evaluate(() => navigator.clipboard.readText());
  return { message, link: message.split('\n').at(-1) };
}

test('a friend follows a link, races the same puzzle, and sends one back', async () => {
  const ann = await site.open(TREE, { head: LOADER });
  await ann.waitForSelector(part('start'));
  const { puzzle } = await ann.snapshot();
  await winTree(ann, 1000);
  const { message, link } = await challenge(ann, 'Zoë <b>&');
  assert.match(
    message,
    /^Light the Tree: 00:\d\d by Zoë <b>&\. Can you beat that\?\nhttp:.*page\.html#tinsel-challenge=[\w.-]+$/,
  );
  assert.equal(ann.url(), `${site.origin}/page.html`);

  const bob = await site.visit(link, { prepare });
  assert.match(await textOf(bob, 'race-result'), /Race against Zoë <b>&To beat00:\d\d/);
  assert.equal((await bob.snapshot()).puzzle, puzzle);
  await bob.press(part('start'));
  await bob.waitForSelector(`${part('rival')} dl`);
  assert.equal(await bob.$(`${part('rival')} svg`), null, 'None of the rival’s tiles');
  for (const place of clicksToSolve(puzzle)) await bob.press(cell(place));
  assert.equal(await textOf(bob, 'heading'), 'You win the race!');
  assert.deepEqual(await heard(bob), [['race-end', { winner: 'player' }]]);
  assert.equal(await textOf(bob, 'challenge'), 'Send one back');
  assert.deepEqual(await axeFindings(bob, 'xmas-tree-puzzle'), []);
  assert.equal(bob.url(), link);

  const answer = await challenge(bob, 'Bob');
  assert.deepEqual(await axeFindings(bob, 'xmas-tree-puzzle'), []);
  // In Ann's own tab, where only the hash changes.
  await ann.evaluate((address) => (location.href = address), answer.link);
  await until(async () => /Race against Bob/.test(await textOf(ann, 'race-result')));
});

test('the rival moves with the player’s clock, stops in a pause, and wins by finishing first', async () => {
  const rival = treeEntry({ seed: 'a', rows: 5 }, 1);
  const page = await site.open(
    `<xmas-tree-puzzle rows="9" rival="${rival}" rival-name="Ann"></xmas-tree-puzzle>`,
    { prepare },
  );
  assert.equal((await page.snapshot()).options.rows, 5);
  await page.press(part('start'));
  const shown = () => textOf(page, 'rival');
  const atFirst = await shown();
  await page.advance(9000);
  const later = await shown();
  assert.notEqual(later, atFirst);
  assert.deepEqual(await axeFindings(page, 'xmas-tree-puzzle'), []);
  await page.game((game) => game.pause());
  await page.advance(60_000);
  assert.equal(await shown(), later);
  await until(() => page.evaluate(() => window.clock.pending() === 0));
  await page.game((game) => game.resume());
  await page.advance(60_000);
  assert.match(await shown(), /Ann00:\d\d$/);
  assert.match(plain(await page.text('>>> [role=status]')), /^Ann has finished/);
  await solveTree(page);
  assert.equal(await textOf(page, 'heading'), 'Ann wins the race');
  assert.deepEqual(await heard(page), [['race-end', { winner: 'rival' }]]);
});

test('help wins no race, and the very same time is a tie', async () => {
  const first = await site.open('<xmas-tree-puzzle rows="4" seed="t"></xmas-tree-puzzle>');
  const body = `<xmas-tree-puzzle storage="off" rival="${await winTree(first, 500)}"></xmas-tree-puzzle>`;
  const page = await site.open(body, { prepare });
  await winTree(page, 500);
  await page.game((game) => (game.start(), Array.from({ length: 50 }, () => game.send({ type: 'hint' }))));
  assert.match(await textOf(page, 'card'), /Your rival wins the race.*A game with help can’t win a race/);
  assert.deepEqual(
    (await heard(page)).map(([, { winner }]) => winner),
    ['tie', 'rival'],
  );
});

test('a race that ends before its code has come is still told to the host', async () => {
  site.fails = (path) => path.includes('dialogs-');
  const rival = treeEntry({ seed: 'a', rows: 4 }, 1);
  const page = await site.open(`<xmas-tree-puzzle rival="${rival}"></xmas-tree-puzzle>`, {
    head: LOADER,
    prepare: hearing('race-end'),
  });
  await page.waitForSelector(part('start'));
  await winTree(page, 1);
  assert.deepEqual(await heard(page), []);
  site.fails = undefined;
  await until(async () => (await page.advance(1000), (await heard(page)).length));
  assert.deepEqual(await heard(page), [['race-end', { winner: 'player' }]]);
});

test('the blocks deal the rival’s pieces beside its well, which never covers the player’s', async () => {
  const { text, snapshot } = robotReplay({ mode: 'ultra', seed: 'pieces' }, 12, 200);
  for (const size of [
    [360, 640],
    [844, 340],
    [800, 480],
    [640, 600],
  ]) {
    const page = await site.open(`${FULL_PAGE}<tetris-board rival="${text}"></tetris-board>`, {
      size,
      touch: true,
      prepare,
    });
    assert.deepEqual((await page.snapshot()).options, snapshot.options);
    await page.press(part('start'));
    await page.advance(1500 + snapshot.elapsed);
    await page.settle();
    assert.equal(await textOf(page, 'rival'), `Rival${snapshot.score.toLocaleString('en')}`);
    const overlaps = await page.game(({ shadowRoot }) => {
      const rival = shadowRoot.querySelector('.rival').getBoundingClientRect();
      const meets = (box) =>
        box.width &&
        box.left < rival.right &&
        box.right > rival.left &&
        box.top < rival.bottom &&
        box.bottom > rival.top;
      const others = [...shadowRoot.querySelectorAll('.well, .tray, .figures, button')];
      return [
        rival.right > innerWidth,
        ...others.filter((other) => meets(other.getBoundingClientRect())).map(({ className }) => className),
      ];
    });
    assert.deepEqual(overlaps, [false], size.join('×'));
    await page.game((game) => game.send({ type: 'quit' }));
    assert.deepEqual(await heard(page), [['race-end', { winner: 'rival' }]]);
  }
});

test('the friend’s own game waits, and a reload in mid-race comes back to the race', async () => {
  const ann = await site.open(TREE);
  await winTree(ann, 2000);
  const { link } = await challenge(ann);
  const bob = await site.visit('/page.html');
  await bob.game((game) => (game.start(), game.send({ type: 'hint' })));
  const own = await bob.snapshot();
  await untilSaved(bob);
  await bob.goto('about:blank');
  await bob.goto(link);
  assert.match(await textOf(bob, 'continue'), /^Back to your game/);
  await bob.press(part('start'));
  await bob.press(cell(clicksToSolve((await bob.snapshot()).puzzle)[0]));
  const raced = await bob.snapshot();
  await until(async () => (await ofKind(bob, 'save')).some((save) => save.rival && !save.standing));
  await bob.reload();
  await until(async () => (await bob.snapshot()).puzzle === raced.puzzle);
  assert.match(await textOf(bob, 'card'), /^Paused ?Race this result/);
  await bob.press(part('continue'));
  assert.equal((await bob.snapshot()).puzzle, own.puzzle);
});

test('a page’s route and query stay, and only the game that was played takes the challenge', async () => {
  const body = `<xmas-tree-puzzle rows="3" inert></xmas-tree-puzzle><tetris-board inert></tetris-board><xmas-tree-puzzle id="b" rows="4"></xmas-tree-puzzle>`;
  site.files.set('/app.html', html(body));
  const ann = await site.visit('/app.html?p=7&utm_source=mail#/games');
  await ann.$eval(
    '#b',
    (game) => (game.start(), Array.from({ length: 50 }, () => game.send({ type: 'hint' }))),
  );
  const { link } = await challenge(ann);
  assert.match(link, /app\.html\?p=7&tinsel-challenge=[\w.-]+#\/games$/);
  const racing = (page) =>
    page.$$eval('body > *', (games) => games.map((game) => !!game.shadowRoot.querySelector('.to-beat')));
  const bob = await site.visit(link);
  await bob.waitForSelector('#b >>> .to-beat');
  assert.deepEqual(await racing(bob), [false, false, true]);
  assert.ok(await (await bob.$('#b')).isIntersectingViewport({ threshold: 0.9 }));

  site.files.set('/app.html', html(`<tetris-board></tetris-board>${TREE}`));
  const later = await site.visit(link);
  await later.waitForSelector('>>> .to-beat');
  assert.deepEqual(await racing(later), [false, true], 'The page has changed since');
});

test('a link that is cut off says so, and leaves the host’s game', async () => {
  const { links } = fixture('challenges-v1.json');
  site.files.set('/page.html', html(TREE));
  const page = await site.visit(`/page.html#${links[0].code.slice(0, -20)}`, { prepare });
  assert.match(await textOf(page, 'note'), /damaged or cut off/);
  assert.deepEqual(
    (await heard(page)).map(([, { code, fatal }]) => [code, fatal]),
    [['bad-replay', false]],
  );
  assert.equal((await page.snapshot()).options.rows, 4);
});

test('version 1 challenges still open', async () => {
  for (const { body, code, intro } of fixture('challenges-v1.json').links) {
    site.files.set('/page.html', html(body));
    assert.equal(await textOf(await site.visit(`/page.html#${code}`), 'race-result'), intro);
  }
});

test('a game that is too long for a link goes as a file, which its link asks for', async () => {
  const downloads = scratchFolder();
  const ann = await site.open('<tetris-board mode="zen" controls="play share"></tetris-board>', {
    downloads,
  });
  await ann.game((game) => {
    game.start();
    for (let move = 0; move < 5000; move++) game.send({ type: move % 2 ? 'left' : 'right' });
    game.send({ type: 'hard-drop' });
    game.send({ type: 'quit' });
  });
  const { link } = await challenge(ann, 'Ann');
  assert.match(await ann.text('>>> [role=dialog]'), /too long for a link/);
  assert.ok(link.length < 200);
  await ann.press(part('save'));
  const file = await until(() => readdirSync(downloads).find((name) => name.endsWith('.txt')));

  const bob = await site.visit(link);
  const wrong = `${scratchFolder()}/notes.txt`;
  writeFileSync(wrong, 'Milk, eggs');
  await (await bob.waitForSelector('>>> [type=file]')).uploadFile(wrong);
  assert.match(await textOf(bob, 'note'), /can’t be opened/);
  await (await bob.waitForSelector('>>> [type=file]')).uploadFile(`${downloads}/${file}`);
  assert.match(await textOf(bob, 'race-result'), /Race against Ann/);
  assert.equal((await bob.snapshot()).options.seed, (await ann.snapshot()).options.seed);
});

test('a calendar’s door is challenged, and the race wins the friend that door', async () => {
  const body = (today) =>
    `<tinsel-calendar starts="2027-12-01" today="${today}"><p slot="door-2">Cocoa</p></tinsel-calendar>`;
  const head = '<script src="/dist/tinsel-calendar.js"></script>';
  const ann = await site.open(body('2027-12-03'), { head });
  await ann.$eval('tinsel-calendar', (calendar) => calendar.open(2));
  await winTree(ann, 1000);
  const { link } = await challenge(ann, 'Ann');

  const bob = await site.visit(link);
  assert.match(plain(await bob.text('>>> [part=race-result]')), /Race against Ann/);
  await bob.press('>>> [part~=start]');
  await solveTree(bob, 10);
  await bob.waitForSelector('[slot=door-2]', { visible: true });
  assert.equal(await bob.$eval('tinsel-calendar', (calendar) => calendar.snapshot().doors[1].status), 'won');

  site.files.set('/page.html', html(body('2027-12-01'), head));
  const early = await site.visit(link);
  assert.match(await early.text('tinsel-calendar >>> [part=note]'), /December 2|tomorrow/);
  assert.equal(await early.$('>>> xmas-tree-puzzle'), null);
});

test('a player races their own record, and a better game takes its place', async () => {
  const page = await site.open('<tetris-board mode="zen"></tetris-board>');
  const drop = (count) =>
    page.game((game, count) => {
      for (let piece = 0; piece < count; piece++) game.send({ type: 'hard-drop' });
      game.send({ type: 'quit' });
      return game.snapshot();
    }, count);
  await page.game((game) => game.start());
  const first = await drop(2);
  await page.press(part('records'));
  await page.press(part('race'));
  assert.match(await textOf(page, 'race-result'), /^Race your record/);
  await page.press(part('start'));
  await page.advance(1500);
  await untilStatus(page, 'playing');
  const second = await drop(4);
  assert.equal(second.options.seed, first.options.seed);
  assert.equal(await textOf(page, 'heading'), 'You beat your record!');
  await until(async () => (await ofKind(page, 'record')).some(({ rank }) => rank === -second.score));
  await page.press(part('new'));
  assert.notEqual((await page.snapshot()).options.seed, first.options.seed);
});

test('a wrong rival is named, and a host that leaves out sharing gets no challenge', async () => {
  const page = await site.open('<tetris-board rival="nonsense" controls="no-share"></tetris-board>');
  assert.match(await textOf(page, 'error'), /rival="nonsense": This is not a replay/);
  await page.game((game) => {
    game.removeAttribute('rival');
    game.start();
    game.send({ type: 'hard-drop' });
    game.send({ type: 'quit' });
  });
  await page.waitForSelector(part('watch'));
  assert.equal(await page.$(part('challenge')), null);
});

test('a challenge from the embed page opens its game there, with its looks', async () => {
  const ann = await site.visit('/dist/embed.html?game=tetris&mode=zen&scene=party&label=Stack');
  await ann.game((game) => (game.start(), game.send({ type: 'hard-drop' }), game.send({ type: 'quit' })));
  const bob = await site.visit((await challenge(ann, 'Ann')).link);
  assert.match(await textOf(bob, 'card'), /^Stack ?Race against Ann/);
  assert.deepEqual((await bob.snapshot()).options, (await ann.snapshot()).options);
  assert.equal(await bob.game((game) => game.scene), 'party');
});
