import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { after, before, beforeEach, test } from 'node:test';
import { rankEntries, verifyReplay } from 'tinsel-arcade/engine';
import { until } from '../../scripts/lib/wait.js';
import { axeFindings, heard, hearing, solveTree, winTree } from '../support/contests.js';
import { replayOf, treeEntry, treeMoves } from '../support/entrants.js';
import { fixture } from '../support/fixtures.js';
import { part, usePages } from '../support/pages.js';
import { robotReplay } from '../support/record.js';
import { ofKind, stored } from '../support/stored.js';

const site = usePages();
const OPTIONS = { shape: 'egg', rows: 5 };
const GAME = '<xmas-tree-puzzle id="game" shape="egg" rows="5"></xmas-tree-puzzle>';
const SCRIPTS =
  '<script src="/dist/tinsel-arcade.js"></script><script src="/dist/tinsel-leaderboard.js"></script>';
const LOADER = '<script type="module" src="/dist/modules/loader.js"></script>';
const board = (selector) => `tinsel-leaderboard >>> ${selector}`;
const rowsOf = (page) => page.$eval('tinsel-leaderboard', (list) => list.snapshot().rows);
const entryOf = (name, person, options) => ({
  name,
  replay: treeEntry({ seed: `s${person}`, ...OPTIONS, ...options }, person),
});
const publish = (entries, more) =>
  site.files.set('/entries.json', JSON.stringify({ version: 1, entries, ...more }));

/** A plain form server on another origin. It thanks by a redirect, unless a test has given it `answers`. */
const forms = { posts: [], answers: [] };
const server = createServer(async (request, response) => {
  response.setHeader('access-control-allow-origin', '*');
  if (request.method !== 'POST') return response.end('Thank you');
  forms.posts.push(Object.fromEntries(new URLSearchParams(await text(request))));
  const answer = forms.answers.shift();
  if (answer) answer(response);
  else response.writeHead(303, { location: '/thanks' }).end();
});
before(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  forms.url = `http://127.0.0.1:${server.address().port}/enter`;
});
beforeEach(() => Object.assign(forms, { posts: [], answers: [] }));
after(() => server.close());

function openContest(attributes = '', { game = GAME, inner = '', ...options } = {}) {
  const body = `${game}<tinsel-leaderboard for="game" src="/entries.json" ${attributes}>${inner}</tinsel-leaderboard>`;
  return site.open(body, {
    head: SCRIPTS,
    size: [900, 1300],
    prepare: hearing('entry-sent', 'game-error'),
    ...options,
  });
}

async function fill(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    await page.$eval(board(`input[name=${name}]`), (input) => (input.focus(), input.select()));
    await page.keyboard.sendCharacter(value);
  }
}

async function send(page, expected) {
  await page.press(board('[part~=send]'));
  await until(async () => expected.test(await page.text(board('[part=note]'))));
}

test('a required game holds its form back, and then posts the player’s best game', async () => {
  const body = `<form method="post" action="${forms.url}"><input name="who" value="Ann">
    <xmas-tree-puzzle name="replay" required></xmas-tree-puzzle><button id="go">Go</button></form>`;
  const page = await site.open(body, { size: [360, 900] });
  const isValid = () => page.$eval('form', (form) => form.checkValidity());
  assert.equal(await page.$(part('picker')), null);
  await page.click('#go');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'xmas-tree-puzzle');
  await page.game((game) => (game.start(), game.send({ type: 'solve' })));
  assert.equal(await isValid(), false, 'To be shown the answer is not to finish');
  await page.game((game, replay) => (game.replay = replay), entryOf('', 1).replay);
  await page.advance(200_000);
  assert.deepEqual(
    [(await page.snapshot()).status, await isValid()],
    ['won', false],
    'Nor is it to watch a replay',
  );
  await page.game((game) => (game.replay = undefined));

  const best = await winTree(page, 10);
  await winTree(page, 500);
  await until(async () => (await ofKind(page, 'entry')).length);
  await page.reload();
  await until(isValid);
  await Promise.all([page.waitForNavigation(), page.click('#go')]);
  assert.deepEqual(forms.posts, [{ who: 'Ann', replay: best }]);
  assert.equal(
    rankEntries({ game: 'tree' }, [{ replay: best }]).ranked.length,
    1,
    'A phone plays the default puzzle too',
  );
});

test('the value is there when the game ends, a sent game gives way to the next, and Reset empties it', async () => {
  const page = await site.open(
    '<form onsubmit="return false"><tetris-board mode="zen"></tetris-board></form>',
  );
  const values = await page.game(async (game) => {
    const { parentElement: form } = game;
    const value = () => new FormData(form).get('game');
    const finish = (drops) => {
      game.start();
      for (let count = 0; count < drops; count++) game.send({ type: 'hard-drop' });
      game.send({ type: 'quit' });
      return value() === game.getReplay();
    };
    game.name = 'game';
    await game.updateComplete;
    const seen = [value()];
    game.addEventListener('game-end', () => seen.push(value() === game.getReplay()), { once: true });
    finish(5);
    seen.push(finish(1));
    form.requestSubmit();
    seen.push(finish(1));
    form.reset();
    return [...seen, value(), game.snapshot().status];
  });
  assert.deepEqual(values, ['', true, false, true, '', 'ready']);
});

test('a game that was sent is not the next visitor’s, unless they ask for it', async () => {
  const page = await site.open(
    '<form onsubmit="return false"><xmas-tree-puzzle name="game" rows="3" required></xmas-tree-puzzle></form>',
  );
  const value = () => page.$eval('form', (form) => form.checkValidity() && new FormData(form).get('game'));
  const replay = await winTree(page);
  await page.$eval('form', (form) => form.requestSubmit());
  assert.equal(await value(), replay);
  await until(async () => (await ofKind(page, 'entry'))[0].isSent);
  await page.reload();
  await page.waitForSelector(part('enter'));
  assert.equal(await value(), false);
  await page.press(part('enter'));
  assert.equal(await value(), replay);
});

test('a contest offers no help by itself, races a pasted replay of its one puzzle, and warns if it can’t store', async () => {
  publish([]);
  const prepare = () =>
    (IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    });
  const page = await openContest('', { game: GAME.replace('>', ' seed="fixed">'), prepare });
  await page.press(part('start'));
  await page.waitForSelector(part('pause'));
  assert.deepEqual([await page.$(part('hint')), await page.$(part('autoplay'))], [null, null]);
  assert.match(await page.text('>>> .warning'), /can’t be saved/);
  await page.press(part('records'));
  await page.$eval(
    '>>> textarea',
    (field, text) => (field.value = text),
    entryOf('', 1, { seed: 'fixed' }).replay,
  );
  await page.press(part('open'));
  await page.waitForSelector(part('race-result'));
  await page.game((game) => (game.start(), Array.from({ length: 99 }, () => game.send({ type: 'hint' }))));
  await until(async () => /no game of it can be entered/.test(await page.text(board('[part=standing]'))));
});

test('entry-url leads to a prefilled form, however its braces were written, until the contest closes', async () => {
  const link = 'https://forms.example.org/f?usp=pp_url&amp;entry.1=%7Breplay%7D';
  publish([]);
  const page = await openContest('', { game: GAME.replace('>', ` entry-url="${link}">`) });
  assert.equal(await page.$(part('enter')), null);
  const replay = await winTree(page);
  const expected = `https://forms.example.org/f?usp=pp_url&entry.1=${replay}`;
  assert.equal(await page.$eval(part('enter'), ({ href }) => href), expected);
  await page.$eval(part('enter'), (link) => {
    link.addEventListener('click', (event) => event.preventDefault());
    link.click();
  });
  await winTree(page, 900);
  await until(async () => (await ofKind(page, 'record')).length === 2);
  await page.reload();
  assert.equal(await page.$eval(part('enter'), ({ href }) => href), expected);
  await page.$eval('tinsel-leaderboard', (list) => (list.closes = '1 April 2020'));
  await until(async () => !(await page.$(part('enter'))));

  for (const [wrong, advice] of [
    ['https://forms.example.org/f', /write {replay}/],
    ['javascript:{replay}', /address of a web page/],
  ]) {
    await page.game((game, url) => (game.entryUrl = url), wrong);
    await until(async () => advice.test(await page.text(part('error'))));
  }
});

test('the list is what the replays give: bad entries are passed over, and names stay text', async () => {
  const good = ['<img src=x onerror="throw 1">', 'Bo', '=1+1', 'Di'].map((name, person) =>
    entryOf(name, person),
  );
  const helped = treeMoves({ seed: 'h', ...OPTIONS }, 1).map((move) => ({
    ...move,
    wait: 1,
    assisted: true,
  }));
  const entries = [
    null,
    { name: 'Liar', replay: 'tinsel1tree0AAAAAAAAAA', value: 1 },
    { name: { a: 1 }, replay: entryOf('', 8).replay },
    ...good.map((entry) => ({ ...entry, value: 1, rank: 1 })),
    { name: 'Copy', replay: good[1].replay },
    { name: 'Helped', replay: replayOf('tree', { seed: 'h', ...OPTIONS }, helped) },
    entryOf('Smaller', 5, { rows: 3 }),
    { name: 'Blocks', replay: robotReplay({}, 3, 10).text },
  ];
  publish(entries);
  const expected = rankEntries({ game: 'tree', options: OPTIONS }, good).ranked.map(
    ({ index, rank, value }) => ({ rank, name: good[index].name, value }),
  );
  for (const head of [SCRIPTS, LOADER]) {
    const page = await openContest('rows="3"', { head });
    await until(async () => (await page.text(board('.summary'))) === '4 entries');
    assert.deepEqual(await rowsOf(page), expected.slice(0, 3));
    assert.deepEqual(
      await page.$$eval(board('[part~=row] .name'), (names) => names.map(({ textContent }) => textContent)),
      expected.slice(0, 3).map(({ name }) => name),
    );
    assert.equal(await page.$(board('form')), null);
    assert.deepEqual(await heard(page), []);
  }
});

test('points rank from the highest, and a version 1 list still opens', async () => {
  const { game, list, rows } = fixture('leaderboard-v1.json');
  publish(list.entries);
  const page = await openContest('', { game });
  await page.waitForSelector(board('[part~=row]'));
  assert.deepEqual(await rowsOf(page), rows);
});

test('a row is watched and raced in the game, and a race of another’s puzzle is no entry', async () => {
  const { replay } = entryOf('Ann', 1);
  publish([{ name: 'Ann', replay }]);
  const page = await openContest(`action="${forms.url}"`);
  await page.game((game) => (game.start(), game.send({ type: 'rotate', x: 2, y: 2 })));
  const own = await page.snapshot();
  await page.press(board('[part~=watch]'));
  assert.equal(await page.game((game) => game.getReplay()), replay);
  await page.press(part('close'));
  assert.equal((await page.snapshot()).puzzle, own.puzzle);

  await page.press(board('[part~=race]'));
  await page.press(part('start'));
  await solveTree(page, 1);
  assert.equal(await page.text(part('heading')), 'You win the race!');
  assert.match(await page.text(board('[part=standing]')), /A race of someone else’s game can’t be entered/);
  await fill(page, { name: 'Bob', email: 'bob@example.org' });
  await send(page, /Finish a game/);
  assert.deepEqual(forms.posts, []);
});

test('one puzzle for all can be raced and entered, and is watched only once the contest has closed', async () => {
  publish([entryOf('Ann', 1, { seed: 'fixed' }), entryOf('Other', 2)]);
  const page = await openContest(`action="${forms.url}" closes="2999-01-01"`, {
    game: GAME.replace('>', ' seed="fixed">'),
  });
  await page.press(board('[part~=race]'));
  assert.equal(await page.$(board('[part~=watch]')), null);
  await page.press(part('start'));
  await solveTree(page, 1);
  assert.match(await page.text(board('[part=standing]')), /It would be number 1 of 2/);
  await page.$eval('tinsel-leaderboard', (list) => (list.closes = '2020-01-01'));
  await page.waitForSelector(board('[part~=watch]'));
  assert.match(await page.text(board('.closed')), /has closed/);
  assert.equal(await page.$(board('form')), null);
});

test('an entry is checked, outlasts a lost answer and a reload, and is posted once for two presses', async () => {
  publish([entryOf('Ann', 1)]);
  const page = await openContest(`action="${forms.url}"`, {
    inner: '<p slot="terms">Be nice.</p>',
    size: [360, 640],
  });
  await page.game((game) => (game.start(), Array.from({ length: 99 }, () => game.send({ type: 'hint' }))));
  await send(page, /with help can’t be entered/);
  const replay = await winTree(page);
  await page.press(part('enter'));
  assert.equal(
    await page.$eval('tinsel-leaderboard', ({ shadowRoot }) => shadowRoot.activeElement.name),
    'name',
  );
  await send(page, /Type a name/);
  await fill(page, { name: '  Zoë   & Co ', email: 'zoe@example' });
  await send(page, /Type an email address/);
  await fill(page, { email: 'Zoë <ｚoe@example.org>' });
  await send(page, /Tick the box/);
  await page.press(board('input[name=terms]'));
  assert.deepEqual(forms.posts, []);
  assert.deepEqual(await axeFindings(page, 'tinsel-leaderboard'), []);

  const json = (status, body) => (response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  forms.answers = [
    // The entry arrives, and the browser may not read the answer.
    (response) => (response.removeHeader('access-control-allow-origin'), response.end()),
    json(429, { code: 'too-fast', message: 'English' }),
    json(403, { code: 'other', message: '<b>Members</b> only' }),
  ];
  await send(page, /may not have arrived/);
  await send(page, /Wait a few minutes/);
  await send(page, /not accepted.*<b>Members<\/b> only/);
  const posted = { name: 'Zoë & Co', email: 'zoe@example.org', replay };
  assert.deepEqual(forms.posts.splice(0), [posted, posted, posted]);

  await page.reload();
  await until(async () => /number 1 of 2/.test(await page.text(board('[part=standing]'))));
  await fill(page, { name: 'Zoë', email: 'zoe@example.org' });
  await page.press(board('input[name=terms]'));
  let release;
  forms.answers = [(response) => (release = () => response.writeHead(303, { location: '/thanks' }).end())];
  await page.click(board('[part~=send]'), { count: 2 });
  await until(() => release);
  publish([entryOf('Ann', 1), { name: 'Zoë', replay }]);
  release();
  await page.waitForSelector(board('.own[part~=row]'));
  assert.match(await page.text(board('[part=note]')), /has arrived/);
  assert.equal(forms.posts.length, 1);
  assert.deepEqual(await heard(page), [['entry-sent', { name: 'Zoë', replay }]]);
  assert.deepEqual((await rowsOf(page))[0], { rank: 1, name: 'Zoë', value: verifyReplay(replay).elapsed });
  await until(async () => (await ofKind(page, 'entry'))[0].isSent);
  assert.doesNotMatch(JSON.stringify(await stored(page)), /zoe@/);

  await winTree(page, 5000);
  assert.deepEqual(
    await page.$eval(board('input[name=email]'), (input) => [input.value, input.closest('[inert]')]),
    ['', null],
    'The next person can enter',
  );
});

test('the server’s clock closes a contest, and its list can keep one open', async () => {
  publish([], { closed: false });
  const page = await openContest(`action="${forms.url}" closes="2020-01-01"`);
  await winTree(page);
  await fill(page, { name: 'Ann', email: 'ann@example.org' });
  forms.answers = [(response) => response.writeHead(403).end('{"code":"closed"}')];
  await page.press(board('[part~=send]'));
  assert.match(await page.text(board('.closed')), /has closed/);
});

test('it is loading, failed, empty or full at one height, and axe finds nothing in any theme', async () => {
  site.holds = (path) => path === '/entries.json';
  const page = await openContest(`action="${forms.url}"`);
  const heights = new Set();
  const check = async (selector, words) => {
    await until(async () => words.test(await page.text(board(selector))));
    heights.add(await page.$eval('tinsel-leaderboard', (list) => list.offsetHeight));
    for (const theme of ['night', 'daylight', 'retro', 'contrast']) {
      await page.game((game, theme) => (game.theme = theme), theme);
      await page.waitForSelector(board(`.frame.${theme}`));
      await page.settle();
      assert.deepEqual(await axeFindings(page, 'tinsel-leaderboard'), [], `${words} in ${theme}`);
    }
    await page.game((game) => (game.theme = 'night'));
    await page.waitForSelector(board('.frame.night'));
  };
  await check('.state', /Loading/);
  site.holds = undefined;
  site.files.set('/other.json', '<html>');
  await page.$eval('tinsel-leaderboard', (list) => (list.src = '/other.json'));
  await check('.state', /didn’t load/);
  site.files.set('/other.json', '{"version":1,"entries":[]}');
  await page.press(board('[part~=retry]'));
  await check('.state', /No entries yet/);
  publish([1, 2, 3, 4].map((person) => entryOf('Ann', person)));
  await page.$eval('tinsel-leaderboard', (list) => (list.src = '/entries.json'));
  await check('.summary', /4 entries/);
  assert.equal(heights.size, 1);
  assert.deepEqual(
    (await heard(page)).map(([, { code, fatal }]) => [code, fatal]),
    [['bad-data', false]],
  );
});

test('wrong attributes are named, and a game that comes later is found', async () => {
  publish([entryOf('Ann', 1)]);
  const page = await openContest('', { game: '<p id="text"></p>' });
  for (const [attributes, advice] of [
    [{}, /for="game": no element/],
    [{ for: 'text' }, /must be the id of an xmas-tree-puzzle/],
    [{ for: '#game', rows: 0 }, /rows="0"/],
    [{ rows: 5, closes: '1 April' }, /write its year too/],
    [{ closes: '01/04/2027' }, /it can be 2027-04-01 or 2027-01-04/],
    [{ closes: '', action: 'javascript:go()' }, /action=/],
    [{ action: '' }, /no element/],
  ]) {
    await page.$eval('tinsel-leaderboard', (list, attributes) => Object.assign(list, attributes), attributes);
    await until(async () => advice.test(await page.text(board('[part=error]'))));
    assert.equal(await page.$eval('tinsel-leaderboard', (list) => list.snapshot()), null);
  }
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement('xmas-tree-puzzle'), { id: 'game', shape: 'egg', rows: 5 }),
    ),
  );
  await until(async () => (await rowsOf(page)).length === 1);
  assert.equal(await page.$(part('picker')), null);
  await page.$eval('tinsel-leaderboard', (list) => list.remove());
  await page.waitForSelector(part('picker'));
});
