// The maker's designs are separate documents, and what is downloaded is what the form says.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { until } from '../../scripts/lib/wait.js';
import { fixture } from '../support/fixtures.js';
import { BELL_SVG, designIn, fileWith, MAKER, openMaker } from '../support/maker.js';
import { part, usePages } from '../support/pages.js';

const site = usePages();
const logo = fileWith('logo.svg', BELL_SVG);
const OPEN = 'Open a page that you made here';
const listed = (maker) => maker.$$eval('.designs b', (names) => names.map(({ textContent }) => textContent));
const idOf = (maker) => maker.preview((game) => game.id);

async function goTo(maker, hash) {
  await maker.evaluate((hash) => (location.hash = hash), hash);
  await maker.settle();
}

async function doubleClick(maker, selector) {
  await (await maker.waitForSelector(selector)).scrollIntoView();
  const { x, y } = await maker.centre(selector);
  await maker.keyboard.press('Shift');
  await maker.mouse.click(x, y, { count: 2 });
  await maker.settle();
}

test('designs share nothing, until one takes the last one’s look', async () => {
  const maker = await openMaker(site, 'A card');
  await maker.upload('Add a logo', logo);
  await maker.fill('Title', 'Town Library');
  await maker.fill('Message', 'Dear Ann');
  const [cardId, card] = [await idOf(maker), await maker.download('Download the page')];

  await goTo(maker, 'game/new');
  assert.deepEqual(
    [await maker.value('Title'), await maker.value('Message'), await maker.$('.thumbnail')],
    ['', 'Merry Christmas!', null],
  );
  await maker.choose('Use the logo and colours of “Town Library”');
  await maker.fill('Title', 'Town Library');
  await maker.choose('Falling blocks');
  await maker.choose('No hurry');
  const game = await maker.download('Download the page');
  assert.deepEqual([basename(card), basename(game)], ['town-library.html', 'town-library-game.html']);
  assert.deepEqual([designIn(game).logo, designIn(game).greeting.text], [designIn(card).logo, '']);
  assert.notEqual(designIn(game).id, designIn(card).id);
  await maker.choose('Start over');

  await goTo(maker, 'kiosk/new');
  assert.equal(await maker.$eval(maker.control('150 rows'), ({ checked }) => checked), true);
  const pin = await maker.value('Staff PIN');
  await maker.untilKept();
  await maker.reload();
  assert.equal(await maker.value('Staff PIN'), pin);

  await goTo(maker, 'card');
  assert.deepEqual(
    [await maker.value('Message'), await idOf(maker), Boolean(await maker.$('.thumbnail'))],
    ['Dear Ann', cardId, true],
  );
  await goTo(maker, '');
  assert.deepEqual(await listed(maker), ['Game', 'Town Library'], 'The kiosk was only looked at');
});

test('a design is copied and deleted, and an old page joins the list without touching another', async () => {
  const maker = await openMaker(site, 'An advent calendar or countdown');
  await maker.fill('Title', 'Advent');
  const id = await idOf(maker);
  const page = await maker.download('Download anyway');
  await maker.fill('Title', 'Advent at ours');
  assert.equal(await maker.value('File name'), 'advent', 'Its visitors’ doors go by its address');
  await goTo(maker, '');
  for (let time = 0; time < 2; time++) {
    await maker.upload(OPEN, 'test/fixtures/design-v1.html');
    assert.equal(await maker.value('Word'), 'JOY');
    await goTo(maker, '');
  }
  await maker.press('[aria-label="Copy “Advent at ours”"]');
  assert.deepEqual(await listed(maker), ['Advent at ours', 'Town Library', 'Advent at ours']);
  await maker.press('.designs a');
  assert.notEqual(await idOf(maker), id);
  await goTo(maker, '');
  await doubleClick(maker, '.designs [aria-label^=Delete]');
  assert.deepEqual(await listed(maker), ['Town Library', 'Advent at ours']);
  await maker.choose('Undo');
  await maker.press('[aria-label="Delete “Town Library”"]');
  await maker.untilKept();
  await maker.reload();
  await maker.waitForSelector('.designs');
  assert.deepEqual(await listed(maker), ['Advent at ours', 'Advent at ours']);
  await maker.press('.designs li:last-child a');
  assert.equal(await idOf(maker), id);
  await goTo(maker, '');
  await maker.upload(OPEN, page);
  assert.deepEqual([await maker.value('Title'), await idOf(maker)], ['Advent', id]);
  await goTo(maker, 'card/gone');
  await maker.says(/not in this browser/);
});

test('the one design that version 1 stored opens as each kind, with the ID that visitors’ progress goes by', async () => {
  const stored = fixture('design-stored-v1.json');
  const maker = await openMaker(site);
  await maker.evaluate(async (fields) => {
    const opening = indexedDB.open('tinsel-arcade:maker-design');
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore('entries');
      for (const [name, value] of Object.entries(fields)) table.put(value, name);
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
  }, stored.fields);
  await maker.reload();
  await maker.waitForSelector('.designs');
  for (const [kind, element] of Object.entries(stored.elements)) {
    await goTo(maker, kind);
    const written = await maker.preview((game) => [
      game.localName,
      ...game
        .getAttributeNames()
        .filter((name) => !/^(storage|today)$/.test(name))
        .sort()
        .map((name) => `${name}=${game.getAttribute(name)}`),
      game.textContent,
    ]);
    // An exercise is plain unless it names a scene, and this one was made in the snow. A card has gained its challenge.
    assert.equal(written.includes('scene=winter'), kind === 'exercise');
    assert.deepEqual(
      written.filter((part) => part !== 'scene=winter').map((part) => part.replace(/ challenge$/, '')),
      element,
      kind,
    );
  }
  await goTo(maker, 'kiosk');
  assert.deepEqual(
    [await maker.value('Staff PIN'), await maker.value('Opening hours')],
    [stored.fields.pin, stored.fields.hours],
  );
  await goTo(maker, '');
  await maker.press('.designs [aria-label^=Delete]');
  await maker.untilKept();
  await maker.reload();
  await maker.waitForSelector('.designs');
  assert.equal((await listed(maker)).length, 4, 'It is taken over once');
});

for (const [version, words] of [
  [2, 'Download the page'],
  [3, 'Download anyway'],
])
  test(`a version ${version} page opens whole`, async () => {
    const page = `test/fixtures/design-v${version}.html`;
    const maker = await openMaker(site);
    await maker.upload(OPEN, page);
    const again = designIn(await maker.download(words));
    assert.deepEqual(again, { ...again, ...designIn(page), version: 5 });
  });

test('a dated list is shown, corrected and kept, and a download warns of what is missing', async () => {
  const LIST = 'One line for each door';
  const maker = await openMaker(site, 'An advent calendar or countdown');
  const warnings = () =>
    maker.$$eval('.warning p', (all) => all.map(({ textContent }) => textContent.trim()));
  const doors = () =>
    maker.preview((calendar) =>
      [...calendar.children].map((child) => `${child.slot} ${child.href ?? child.textContent}`),
    );
  await maker.set(maker.control('The first door opens on'), '2027-12-01');
  await maker.choose('Paste a list');
  const list =
    'Date\tPrize\tWebsite\n1-Dec\tCocoa\texample.org/cocoa\n3-Dec\tSocks\texample.org/socks\nSoon\tTea\t';
  await maker.fill(LIST, list);
  await maker.untilKept();
  await maker.reload();
  assert.equal(await maker.value(LIST), list);
  assert.deepEqual(await maker.$$eval('.table select', (all) => all.map(({ value }) => value)), [
    'date',
    'message',
    'link',
    '0',
    '1',
    '3',
    '',
  ]);
  await maker.choose('Fill the doors');
  assert.deepEqual(
    [await doors(), await maker.text('maker-list .flag p')],
    [[], '"Soon Tea" has no door. Choose one for it, or leave it out.'],
  );
  assert.match((await warnings())[0], /^The list is not behind the doors yet/);

  await maker.select('[aria-label="Door for row 4"]', '4');
  await doubleClick(maker, maker.control('Fill the doors'));
  const filled = [
    'door-1 Cocoa',
    'door-1 https://example.org/cocoa',
    'door-3 Socks',
    'door-3 https://example.org/socks',
    'door-4 Tea',
  ];
  assert.deepEqual([await doors(), await warnings()], [filled, ['Nothing is behind these doors: 2, 5–24.']]);
  await maker.choose('Undo');
  assert.deepEqual(await doors(), []);
  await maker.choose('Fill the doors');
  await maker.set(maker.control('The first door opens on'), '2027-11-30');
  await maker.settle();
  assert.match((await warnings())[0], /^The first date has changed/);

  await maker.upload('Open a CSV file', fileWith('old.csv', Buffer.from('4;Gl\xfchwein', 'latin1')));
  await maker.says(/“old.csv” is not UTF-8/);
  await maker.upload('Open a CSV file', fileWith('new.csv', '\ufeffDoor;Prize\r\n3;"Glühwein; hot"\r\n'));
  await until(async () => /Glühwein/.test(await maker.value(LIST)));
  await maker.choose('Fill the doors');
  assert.deepEqual(await doors(), [...filled.slice(0, 2), 'door-3 Glühwein; hot', 'door-4 Tea']);
  assert.equal(designIn(await maker.download('Download anyway')).list, '');

  await doubleClick(maker, maker.control('Start over'));
  assert.deepEqual(await doors(), []);
  await maker.choose('Undo');
  assert.equal((await doors()).length, 4);
});

test('a word that doesn’t fit can’t be downloaded, and a logo that is gone is not in the file', async () => {
  const maker = await openMaker(site, 'A card');
  await maker.choose('A word');
  await maker.fill('Word', 'ACME');
  await maker.fill('Word', 'CONGRATULATIONS');
  await maker.untilKept();
  assert.equal(await maker.$('.grid .tile'), null);
  await maker.choose('Undo');
  assert.deepEqual([await maker.value('Word'), Boolean(await maker.$('.grid .tile'))], ['ACME', true]);
  await maker.fill('Word', 'CONGRATULATIONS');
  await maker.untilKept();
  await maker.reload();
  assert.match(await maker.text('maker-finish .flag p'), /over 48 tiles long/);
  assert.equal(await maker.$(maker.control('Download the page')), null);

  const shape = () => maker.preview((game) => game.getAttribute('shape'));
  await maker.upload('Add a logo', logo);
  await maker.waitForSelector('.thumbnail');
  await maker.choose('A picture');
  const bell = await shape();
  await maker.upload(
    'Change the logo',
    fileWith(
      'bar.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 3h7v3H1z"/></svg>',
    ),
  );
  await until(async () => (await shape()) !== bell);
  assert.match(await shape(), /^[#/]+$/);
  await maker.press('[aria-label="Remove the logo"]');
  await until(async () => (await shape()) === 'fir');
  assert.doesNotMatch(JSON.stringify(designIn(await maker.download('Download the page'))), /data:|CONGRAT|#/);
});

test('help can be switched off, and a title keeps its quotes', async () => {
  const maker = await openMaker(site, 'A game for a page');
  const helpIn = async (name) => {
    await maker.fill('File name', name);
    const page = await site.visit(pathToFileURL(await maker.download('Download the page')).href);
    assert.equal(await page.text(part('heading')), '“Joy” and “Peace”');
    await page.press(part('start'));
    const parts = await page.$$eval('>>> button', (all) => all.flatMap(({ part }) => [...part]));
    return ['hint', 'autoplay', 'pause'].filter((one) => parts.includes(one));
  };
  await maker.fill('Title', '“Joy” and “Peace”');
  assert.deepEqual(await helpIn('usual'), ['hint', 'pause']);
  await maker.choose('Hints and AutoPlay');
  assert.deepEqual(await helpIn('all'), ['hint', 'autoplay', 'pause']);
  await maker.choose('No help');
  assert.deepEqual(await helpIn('none'), ['pause']);
});

test('on a phone, a finger scrolls past the grid, and Back leads from the preview to the form', async () => {
  const maker = await openMaker(site, 'A card', { size: [360, 640], touch: true });
  const tiles = () => maker.$$eval('.grid .tile', ({ length }) => length);
  const swipe = async (across, down) => {
    await (await maker.waitForSelector('#cell-5-6')).scrollIntoView();
    await maker.settle();
    const [{ x, y }, top] = [await maker.centre('#cell-5-6'), await maker.evaluate(() => scrollY)];
    await maker.touchscreen.touchStart(x, y);
    for (let step = 1; step <= 6; step++)
      await maker.touchscreen.touchMove(x + (step * across) / 6, y + (step * down) / 6);
    await maker.settle();
    await maker.touchscreen.touchEnd();
    await maker.settle();
    return (await maker.evaluate(() => scrollY)) - top;
  };
  const before = await tiles();
  await swipe(60, 0);
  const drawn = await tiles();
  assert.ok(drawn < before);
  assert.ok((await swipe(0, -120)) > 60);
  assert.equal(await tiles(), drawn);

  await maker.choose('Preview');
  await maker.waitForSelector('.previewing');
  await maker.evaluate(() => history.back());
  await maker.waitForSelector('.editor:not(.previewing)');
  assert.ok((await maker.evaluate(() => scrollY)) > 300);
});

test('with storage blocked the maker says so once, and the design can still be downloaded', async () => {
  const prepare = () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException('No', 'SecurityError');
    });
  const maker = await openMaker(site, 'A card', { prepare });
  await maker.says(/can’t keep your design/);
  await maker.fill('Title', 'Unkept');
  await goTo(maker, '');
  await maker.press('.designs a');
  assert.equal(designIn(await maker.download('Download the page')).title, 'Unkept');
});

test('in each language, nothing overflows a phone, and a new design speaks that language', async () => {
  for (const [language, greeting] of Object.entries({
    de: 'Frohe',
    es: '¡Feliz',
    fr: 'Joyeux',
    ja: 'メリー',
    zh: '圣诞',
  })) {
    const maker = await openMaker(site, undefined, {
      address: `${MAKER}?lang=${language}`,
      size: [360, 640],
    });
    await maker.waitForSelector('.offers');
    for (const kind of ['calendar', 'game', 'contest', 'exercise', 'kiosk', '', 'card']) {
      await goTo(maker, kind);
      const spilling = await maker.$$eval('.bar, .step, .choices, .choices label, .offers a', (boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => box.textContent.trim().slice(0, 40)),
      );
      assert.deepEqual(
        [spilling, await maker.evaluate(() => document.documentElement.scrollWidth)],
        [[], 360],
        `${language} ${kind}`,
      );
    }
    assert.equal(await maker.preview((game) => game.lang), language);
    assert.ok((await maker.preview((game) => game.textContent)).startsWith(greeting));
    await maker.close();
  }
});
