import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { until } from '../../scripts/lib/wait.js';
import { exportOf, TREE, treeEntry } from '../support/entrants.js';
import { fileWith, MAKER, openMaker } from '../support/maker.js';
import { usePages } from '../support/pages.js';
import { samplesIn } from '../support/samples.js';

const site = usePages();
const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const LEFT_OUT = JSON.parse(readFileSync('test/fixtures/desk-left-out-v1.json', 'utf8'));
const inDesk = (selector) => `tinsel-desk >>> ${selector}`;
const game = (seed, manner) => treeEntry({ ...TREE, seed }, 1, manner);
const TABLE = [
  'Timestamp;Who;Email;Replay;Town',
  `2027-03-30 10:00;<b>Ann</b>;ann@example.org;${game('a', { pace: 600 })};Ayr`,
  `2027-03-30 11:00;=Bo;bo@example.org;${game('b', { pace: 1500 })};Bath`,
  `2027-03-31 12:00;Robot;bot@example.org;${game('c', { look: 50, pace: 20 })};Cork`,
  `2027-04-02 13:00;Ann again;ANN@example.org;${game('d', { pace: 3000 })};Ayr`,
  '2027-04-02 14:00;Di;di@example.org;I won;Derby',
].join('\n');

/** Drives the desk by what its controls say. */
function deskOn(page) {
  const named = (words) =>
    until(async () => {
      const found = await page.evaluateHandle(
        (words) =>
          [
            ...(document.querySelector('tinsel-desk')?.shadowRoot.querySelectorAll('button, label') ?? []),
          ].find(
            (node) =>
              (node.ariaLabel ??
                (node.querySelector('span') ?? node).textContent.replace(/\s+/g, ' ').trim()) === words,
          ),
        words,
      );
      return found.asElement();
    });
  const press = async (words) => (
    await page.keyboard.press('Shift'),
    await (await named(words)).click(),
    page.settle()
  );
  return {
    named,
    press,
    open: async (text) =>
      (await page.waitForSelector(inDesk('[type=file]'))).uploadFile(fileWith('entries.csv', text)),
    async save(words) {
      const path = await page.download(words, press);
      const text = readFileSync(path, 'utf8');
      // The next file may have the same name.
      rmSync(path);
      return text;
    },
    type: async (label, text) =>
      (await (await named(label)).$('input')).click({ count: 3 }).then(() => page.keyboard.type(text)),
    async rows() {
      await page.waitForSelector(inDesk('table'));
      return page.$$eval(inDesk('tbody tr'), (rows) =>
        rows.map((row) => `${row.cells[0].textContent} ${row.querySelector('bdi').textContent}`),
      );
    },
    async checkAccess() {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate(() =>
        window.axe.run('tinsel-desk', { resultTypes: ['violations'] }),
      );
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`),
        [],
      );
    },
  };
}

const openDesk = (options, search = '') =>
  openMaker(site, undefined, { address: `${MAKER}${search}#contest/new/desk`, realTime: true, ...options });

test('an owner reads a table, watches a game, leaves entries out and saves the results', async () => {
  const page = await openDesk();
  const desk = deskOn(page);
  await desk.open(TABLE);
  assert.deepEqual(await desk.rows(), ['1 Robot', '2 <b>Ann</b>', '3 =Bo', '– Ann again', '– Di']);
  assert.match(await page.text(inDesk('tbody')), /inhuman pace.*counts with entry 2.*no replay/);

  await (await desk.named('Watch: Robot')).press('Enter');
  await until(() =>
    page.$eval(inDesk('dialog xmas-tree-puzzle'), (watched) => watched.snapshot()?.moves > 0),
  );
  await page.keyboard.press('Escape');
  await until(() =>
    page.$eval('tinsel-desk', ({ shadowRoot }) => shadowRoot.activeElement?.ariaLabel === 'Watch: Robot'),
  );
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await until(() =>
    page.$eval(
      'tinsel-desk',
      ({ shadowRoot }) => shadowRoot.activeElement?.ariaLabel === 'Put it back: Robot',
    ),
  );
  assert.deepEqual((await desk.rows()).slice(0, 3), ['– Robot', '1 <b>Ann</b>', '2 =Bo']);
  await desk.press('Leave it out: <b>Ann</b>');
  assert.deepEqual(await desk.rows(), ['– Robot', '– <b>Ann</b>', '1 =Bo', '2 Ann again', '– Di']);
  await page.set(inDesk('[type=date]'), '2027-04-01');
  await desk.press('Leave the late ones out (1)');
  await desk.press('Put it back: <b>Ann</b>');

  assert.match(
    await desk.save('Save the results as CSV'),
    /"2","'=Bo","bo@example.org","\d+","2027-03-30","3","Ranked"/,
  );
  assert.deepEqual(JSON.parse(await desk.save('Save the leaderboard’s file')), {
    version: 1,
    entries: [
      { name: '<b>Ann</b>', replay: game('a', { pace: 600 }) },
      { name: '=Bo', replay: game('b', { pace: 1500 }) },
    ],
  });

  await desk.open('Name\nNo games here');
  assert.match(await page.text(inDesk('[role=alert]')), /No cell of this table has a replay/);
  await (await (await desk.named('Name')).$('select')).select('4');
  await until(async () => (await desk.rows())[0] === '1 Ayr');

  await page.reload();
  await page.$eval(
    inDesk('textarea'),
    (box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    },
    TABLE.replaceAll(';', '\t'),
  );
  assert.deepEqual(
    await desk.rows(),
    ['1 <b>Ann</b>', '2 =Bo', '– Robot', '– Ann again', '– Di'],
    'What was left out still is',
  );
});

test('the manual’s commands give the desk’s winners from its list of tickets', async () => {
  const page = await openDesk();
  const desk = deskOn(page);
  await desk.open(exportOf(60));
  await desk.press('Next');
  assert.match((await desk.rows())[0], /^26 /);
  await desk.press('Draw the winners');
  assert.match(await page.text(inDesk('.stack')), /Type the number/);
  const tickets = fileWith('tickets.txt', await desk.save('Save the list of tickets'));
  await desk.type('Number of winners', '3');
  await desk.type('The announced number', '4 711\n');
  await page.waitForSelector(inDesk('.winners'));
  const { code } = samplesIn('docs/desk.md').find(({ kind }) => kind === 'sh');
  const redone = execFileSync('sh', ['-c', code], { cwd: tickets.replace(/[^/]*$/, ''), encoding: 'utf8' });
  const winners = await page.$$eval(inDesk('.winners bdi'), (names) => names.map((name) => name.textContent));
  assert.equal(winners.length, 3);
  assert.deepEqual(redone.match(/Player \d+/g), winners);
  assert.doesNotMatch(await desk.save('Save the draw, without addresses'), /@/);

  await (await (await desk.named('Draw among')).$('select')).select('top');
  await desk.named('Down to rank');
  assert.equal(await page.$(inDesk('.winners')), null, 'Winners don’t outlive their draw');
  assert.match(await page.text(inDesk('section:has(form)')), /The tickets have changed/);
  assert.equal((await desk.save('Save the list of tickets')).match(/Player/g).length, 10);
});

test('on a phone it fits in each language, and axe finds nothing', async () => {
  for (const language of ['de', 'es', 'fr', 'ja', 'zh']) {
    const page = await openDesk({ size: [360, 640] }, `?lang=${language}`);
    const desk = deskOn(page);
    await desk.open(TABLE);
    await (await page.waitForSelector(inDesk('form input'))).type('7\n');
    await page.waitForSelector(inDesk('.winners'));
    const spilling = await page.$$eval(inDesk(':is(section, button, td, th)'), (boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.textContent.trim().slice(0, 40)),
    );
    assert.deepEqual(
      [spilling, await page.evaluate(() => document.documentElement.scrollWidth)],
      [[], 360],
      language,
    );
    if (language === 'de') await desk.checkAccess();
    await page.close();
  }
});

test('the plugin’s script takes entries as a property, fetches the games, and reads what version 1 left out', async () => {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync('dist/tinsel-arcade-wordpress.zip'))))
    site.files.set(`/${path}`, bytes);
  const page = await site.open('<tinsel-desk lang="fr-FR"></tinsel-desk>', {
    head: '<script src="/tinsel-arcade/assets/desk.js"></script>',
    realTime: true,
  });
  await page.evaluate(async ({ database, key, value }) => {
    const opening = indexedDB.open(database);
    opening.onupgradeneeded = () => opening.result.createObjectStore('entries').put(value, key);
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
  }, LEFT_OUT);
  const entries = [LEFT_OUT.replay, game('b')].map((replay, index) => ({
    name: `P${index}`,
    email: '',
    replay,
    date: '2027-03-01T10:00:00Z',
  }));
  await page.$eval('tinsel-desk', (desk, given) => void Object.assign(desk, given), {
    entries,
    contest: { game: 'tree', options: TREE },
  });
  const desk = deskOn(page);
  assert.deepEqual(await desk.rows(), ['1 P1', '– P0']);
  assert.equal(await page.$(inDesk('[type=file]')), null);
  await desk.checkAccess();
  await desk.press('Regarder: P1');
  await until(() =>
    page.$eval(inDesk('dialog xmas-tree-puzzle'), (watched) => Boolean(watched.snapshot?.())),
  );
});
