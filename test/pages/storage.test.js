import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { fixture } from '../support/fixtures.js';
import { part, scratchFolder, usePages } from '../support/pages.js';
import { ofKind, stored, untilSaved, untilStatus } from '../support/stored.js';

const site = usePages();
const TETRIS = '<tetris-board seed="saved"></tetris-board>';

const finish = (page, drops, helped = false) =>
  page.game(
    (game, drops, helped) => {
      game.autoplay = helped;
      game.start();
      for (let count = 0; count < drops; count++) game.send({ type: 'hard-drop' });
      if (helped) window.clock.advance(20_000);
      game.send({ type: 'quit' });
      return game.snapshot().score;
    },
    drops,
    helped,
  );

async function listed(page) {
  await page.press(part('records'));
  await page.waitForSelector('>>> li');
  return page.$$eval('>>> ol li', (items) =>
    items.map((item) => item.textContent.replace(/\s+/g, ' ').trim()),
  );
}

for (const [body, command] of [
  [TETRIS, { type: 'hard-drop' }],
  ['<xmas-tree-puzzle autostart></xmas-tree-puzzle>', { type: 'rotate', x: 7, y: 0 }],
]) {
  test(`${body} comes back paused after a reload, and is gone once it ends`, async () => {
    const page = await site.open(body);
    await page.game(
      (game, command) => (game.start(), game.send(command), window.clock.advance(1234), game.send(command)),
      command,
    );
    const before = await page.snapshot();
    await untilSaved(page);
    await page.reload();
    await untilStatus(page, 'paused');
    assert.deepEqual(await page.snapshot(), { ...before, status: 'paused' });
    await page.game((game) => game.send({ type: 'quit' }));
    await until(
      async () => (await ofKind(page, 'record')).length === 1 && (await ofKind(page, 'save')).length === 0,
    );
  });
}

test('a saved game belongs to its element, its options and its page', async () => {
  const doors =
    '<style>tetris-board { height: 200px }</style><tetris-board></tetris-board><tetris-board></tetris-board>';
  const page = await site.open(doors, { hasTabs: true });
  await page.$eval('tetris-board + *', (game) => (game.start(), game.send({ type: 'hard-drop' })));
  await until(async () => (await ofKind(page, 'save')).length);
  const statuses = (tab) =>
    tab.$$eval('tetris-board', (games) => games.map((game) => game.snapshot().status).join());
  const others = [
    await site.open(doors, { path: '/other.html', beside: page }),
    await site.open(doors.replace(/d><\/tetris-board>$/, 'd mode="zen"></tetris-board>'), { beside: page }),
  ];
  const again = await site.open(doors, { beside: page });
  await until(async () => (await statuses(again)) === 'ready,paused');
  for (const other of others) assert.equal(await statuses(other), 'ready,ready');
});

test('nothing is stored by a visit, by unattended autoplay, or under storage="off"', async () => {
  const page = await site.open(
    '<tetris-board autoplay mode="sprint" style="height: 200px"></tetris-board><tetris-board storage="OFF" style="height: 200px"></tetris-board><xmas-tree-puzzle></xmas-tree-puzzle>',
  );
  await page.$eval(
    '[storage]',
    (game) => (game.start(), game.send({ type: 'hard-drop' }), game.send({ type: 'quit' })),
  );
  await page.advance(200_000);
  await page.press(part('records'));
  assert.equal((await page.snapshot()).status, 'won');
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test('two tabs keep each other’s records, ten are kept, and help never pushes one out', async () => {
  const tabs = [await site.open(TETRIS, { hasTabs: true })];
  tabs.push(await site.open(TETRIS, { beside: tabs[0] }));
  const scores = [];
  for (const drops of [1, 2, 3, 4, 5, 6, 7, 8, 2, 3, 4, 5])
    scores.push(await finish(tabs[scores.length % 2], drops));
  const helped = await finish(tabs[1], 1, true);
  assert.ok(helped > Math.max(...scores));
  await until(
    async () =>
      (await ofKind(tabs[1], 'record')).some(({ assisted }) => assisted) &&
      (await ofKind(tabs[1], 'record')).length === 11,
  );
  assert.deepEqual(
    (await listed(tabs[1])).map((line) => parseInt(line)),
    scores.sort((a, b) => b - a).slice(0, 10),
  );
  assert.match(await tabs[1].text('>>> ul li'), /With help/);
});

test('a record can be named and watched, and the game in progress is there afterwards', async () => {
  const page = await site.open(TETRIS);
  const score = await finish(page, 3);
  await page.game(
    (game) => (
      game.start(),
      game.send({ type: 'left' }),
      game.addEventListener('game-end', () => (window.ended = true))
    ),
  );
  const playing = await page.snapshot();
  await listed(page);
  await page.type('>>> [type=text]', '<i>Z</i>\n');
  await until(async () => (await page.text('>>> ol bdi')) === '<i>Z</i>');
  await page.press(part('watch'));
  await page.advance(1000);
  assert.equal((await page.snapshot()).score, score);
  await page.press(part('close'));
  assert.deepEqual(
    [await page.snapshot(), await page.evaluate(() => window.ended)],
    [{ ...playing, status: 'paused' }, undefined],
  );
});

test('a choice is kept, and the daily tree keeps a streak', async () => {
  const page = await site.open('<xmas-tree-puzzle></xmas-tree-puzzle>');
  await page.press(`${part('difficulty')} label:last-of-type input`);
  await until(async () => (await ofKind(page, 'settings')).length);
  await page.reload();
  await until(async () => (await page.snapshot()).options.difficulty === 'hard');
  await stored(page, {
    days: {
      version: 1,
      days: [new Date(new Date().setDate(new Date().getDate() - 1)).toLocaleDateString('sv')],
    },
  });
  await page.game((game) => {
    game.seed = 'daily';
    game.start();
    for (let count = 0; count < 130; count++) game.send({ type: 'hint' });
  });
  assert.equal((await page.snapshot()).options.difficulty, 'easy');
  await until(async () => (await page.text(part('card'))).includes('Daily streak: 2 days'));
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, 'indexedDB', {
      get: () => {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  full: () =>
    (IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    }),
};
for (const [name, prepare] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${name}, the game plays on and says so once`, async () => {
    const page = await site.open(
      `${TETRIS}<script>errors = []; addEventListener('game-error', (event) => errors.push(event.detail))</script>`,
      { prepare },
    );
    await page.game((game) => (game.start(), game.send({ type: 'hard-drop' })));
    assert.match(await page.text(part('note')), /can’t be saved/);
    await finish(page, 4);
    const [well, warning] = await Promise.all(['well', 'note'].map((name) => page.box(part(name))));
    assert.ok(warning.y >= well.y + well.height, 'The warning stays, clear of the well');
    await page.press(part('records'));
    assert.deepEqual(await page.evaluate(() => window.errors.map(({ code, fatal }) => [code, fatal])), [
      ['storage', false],
    ]);
  });
}

test('corrupt and newer entries are left as they are, and the others open', async () => {
  const page = await site.open(TETRIS, { path: '/fixture.html' });
  const good = fixture('export-v1.json').entries;
  const saveKey = Object.keys(good).find((key) => key.startsWith('save'));
  const bad = {
    settings: { version: 2, everything: 'different' },
    'record/tetris/modern/marathon/corrupt': { version: 1, name: 5 },
    'record/tetris/modern/marathon/newer': { version: 2 },
    [`${saveKey}x`]: { version: 1, date: 2e12, replay: 'tinsel9tetris0abc' },
    [`${saveKey}y`]: 'nonsense',
  };
  await stored(page, { ...good, ...bad });
  await page.reload();
  await untilStatus(page, 'paused');
  await page.press(part('sound'));
  await finish(page, 2);
  await until(async () => (await ofKind(page, 'record/tetris')).length === 4);
  assert.equal((await listed(page)).length, 1);
  await (await page.$('>>> select')).select('modern/marathon/level-2');
  await until(async () => /4,793 points/.test(await page.text('>>> ol')));
  const after = await stored(page);
  for (const [key, value] of Object.entries(bad)) assert.deepEqual(after[key], value);
});

test('a version 1 export is merged in whole, exports again, and can be erased', async () => {
  const downloads = scratchFolder();
  const page = await site.open(TETRIS, { path: '/fixture.html', downloads });
  const importFile = async (text) => {
    writeFileSync(`${downloads}/input`, text);
    await (await page.$(`${part('import')} input`)).uploadFile(`${downloads}/input`);
  };
  await finish(page, 1);
  await listed(page);
  await importFile('{"format": "tinsel-arcade", "version": 1, "entr');
  await until(async () => /damaged/.test(await page.text(part('note'))));
  const { entries } = fixture('export-v1.json');
  await importFile(`\ufeff${JSON.stringify(fixture('export-v1.json'), null, 1).replaceAll('\n', '\r\n')}`);
  await until(
    async () =>
      (await page.text(part('note'))) ===
      'Imported. Added: 2 records, 1 saved game, 2 daily wins, and settings.',
  );
  await page.press(part('export'));
  const exported = await until(() =>
    JSON.parse(readFileSync(`${downloads}/${readdirSync(downloads).find((name) => name.endsWith('.json'))}`)),
  );
  for (const [key, value] of Object.entries(entries))
    // Its marathon began at level 2, which has a list of its own.
    assert.deepEqual(exported.entries[key.replace('/marathon/', '/marathon/level-2/')], value);
  assert.equal(Object.keys(exported.entries).length, Object.keys(entries).length + 1);

  await page.reload();
  await untilStatus(page, 'paused');
  await page.game((game) => (game.resume(), game.focus()));
  const { piece } = await page.snapshot();
  await page.keyboard.press('j');
  assert.equal((await page.snapshot()).piece.cells[0][0], piece.cells[0][0] - 1);
  await listed(page);
  await page.press(part('erase'));
  assert.notDeepEqual(await stored(page), {});
  await page.press(part('erase'));
  await until(async () => Object.keys(await stored(page)).length === 0);
});
