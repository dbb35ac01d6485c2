import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { until } from '../../scripts/lib/wait.js';
import { QUIZ } from '../support/fumens.js';
import { addressFromLauncher } from '../support/kiosk.js';
import { BELL_SVG, designIn, fileWith, MAKER, openMaker } from '../support/maker.js';
import { helpers, part, scratchFolder, usePages } from '../support/pages.js';
import { clicksToSolve } from '../support/play.js';
import { ofKind } from '../support/stored.js';

const site = usePages();
const logo = fileWith('logo.svg', BELL_SVG);
const TREE = '>>> xmas-tree-puzzle';
const shapeOf = (maker) => maker.preview((game) => game.getAttribute('shape'));
const drawnIn = (maker) => maker.$$eval('.grid .tile', (tiles) => tiles.length);

async function winByClicks(page) {
  await page.press(`${TREE} >>> [part~=start]`);
  const places = clicksToSolve(await page.$eval(TREE, (tree) => tree.snapshot().puzzle));
  await page.advance(2000);
  for (const { x, y } of places) {
    const centre = await page.centre(`>>> [aria-rowindex='${y + 1}'][aria-colindex='${x + 1}']`);
    await page.mouse.click(centre.x, centre.y);
  }
  await until(async () => (await ofKind(page, 'save')).some(({ standing }) => standing === 'won'));
}

function unpacked(zip) {
  const folder = scratchFolder();
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, bytes);
  }
  return folder;
}

test('a card is made from a logo, opens from disk, is won, keeps its prize after a reload, and is edited again', async () => {
  const maker = await openMaker(site, 'A card');
  await maker.upload('Add a logo', logo);
  await maker.choose('Dark, from my logo');
  await maker.fill('Title', 'Frohe Grüße');
  await maker.choose('A picture');
  await maker.fill('Message', 'Secret </script> biscuits');
  await maker.upload('Add a picture', logo);
  await maker.fill('Link', 'www.example.org/voucher');
  await maker.waitForSelector(maker.control('What the picture shows'));
  assert.match(await shapeOf(maker), /^\.+#+\.+\/.*\/#{7,}\//, 'A bell is narrow above and wide below');
  const file = await maker.download('Download the page');
  assert.match(file, /frohe-grusse\.html$/);
  assert.doesNotMatch(readFileSync(file, 'latin1'), /biscuits|voucher|alert\(|[^\s -~]/);

  const card = await site.visit(pathToFileURL(file).href, { size: [360, 640] });
  assert.deepEqual([await card.title(), await card.text(part('heading'))], ['Frohe Grüße', 'Frohe Grüße']);
  await card.waitForSelector('img[slot=logo]', { visible: true });
  assert.equal(await card.$eval('p[slot=won]', (prize) => prize.offsetHeight), 0);
  await winByClicks(card);
  await card.reload();
  for (const tag of ['img', 'p', 'a']) await card.waitForSelector(`${tag}[slot=won]`, { visible: true });
  assert.deepEqual(
    [await card.text('p[slot=won]'), await card.$eval('a', (link) => link.href)],
    ['Secret </script> biscuits', 'https://www.example.org/voucher'],
  );

  const later = await openMaker(site);
  await later.upload('Open a page that you made here', file);
  assert.deepEqual(
    [await later.value('Message'), await shapeOf(later)],
    ['Secret </script> biscuits', await shapeOf(maker)],
  );
});

test('a calendar is made from two pasted columns, previewed on a date, and keeps a won door after a reload', async () => {
  const maker = await openMaker(site, 'An advent calendar or countdown');
  await maker.set(maker.control('The first door opens on'), '2024-12-01');
  await maker.choose('Paste a list');
  const rows = Array.from({ length: 24 }, (_, index) => `${index + 1}\tSurprise number ${index + 1}`);
  await maker.fill('One line for each door', ['Day\tText', ...rows].join('\n'));
  await maker.choose('Fill the doors');
  await maker.says(/Doors filled: 24/);
  await maker.set('[aria-label="Preview on this date"]', '2024-12-06');
  await until(() =>
    maker.preview(
      (calendar) => calendar.snapshot().doors.filter(({ status }) => status === 'open').length === 6,
    ),
  );
  await maker.choose('7');
  assert.equal(await maker.value('Message'), 'Surprise number 7');
  await until(() => maker.preview((calendar) => calendar.querySelector('[slot=door-7]').offsetHeight > 0));
  const file = await maker.download('Download the page');
  assert.doesNotMatch(readFileSync(file, 'utf8'), /Surprise number/);

  const page = await site.visit(pathToFileURL(file).href, { size: [360, 640] });
  await page.press(">>> [part=door][value='1']");
  await winByClicks(page);
  await until(async () => (await ofKind(page, 'calendar'))[0].doors[1] === 'won');
  await page.reload();
  await until(() =>
    page.$eval('tinsel-calendar', (calendar) => calendar.snapshot().doors[0].status === 'won'),
  );
  // The calendar is the whole page, so a reload stays in the door.
  await page.waitForSelector('[slot=door-1]', { visible: true });
  assert.equal(await page.text('[slot=door-1]'), 'Surprise number 1');

  await maker.goto(`${MAKER}#card`);
  await maker.waitForSelector('.grid');
  assert.doesNotMatch(JSON.stringify(designIn(await maker.download('Download the page'))), /Surprise/);
});

test('each snippet comes with its files, plays in its language from disk in a page with no charset, and keeps text as text', async () => {
  const greeting = 'Frohe Grüße </p><script>alert(3)</script> "[/x]" & \\n';
  const maker = await openMaker(site, 'A game for a page', { address: '/dist/site/index.html' });
  await maker.upload('Add a logo', logo);
  await maker.select(maker.control('Language of the buttons'), 'fr');
  await maker.set(maker.control('Buttons'), '#00aa55');
  await maker.choose('Retro');
  await maker.fill('Message', greeting);
  for (const format of ['HTML for my page', 'An iframe']) {
    await maker.choose(format);
    const code = await maker.$eval('code', ({ textContent }) => textContent);
    assert.ok(code.length < 800, code);
    const folder = unpacked(await maker.download('Download the files'));
    writeFileSync(`${folder}/mine.html`, `<!doctype html><html lang="ja">${code}`);
    const page = await site.visit(pathToFileURL(`${folder}/mine.html`).href);
    const frame = format === 'An iframe' ? helpers(await (await page.$('iframe')).contentFrame()) : page;
    assert.deepEqual(
      [
        await frame.text(part('start')),
        await frame.$eval(part('start'), (button) => getComputedStyle(button).backgroundColor),
        await frame.game((game) => [game.querySelector('p').textContent, game.id.slice(0, 5), game.theme]),
      ],
      ['Jouer', 'rgb(0, 170, 85)', [greeting, 'game-', 'retro']],
    );
    await until(() => frame.$eval('[slot=logo]', (picture) => picture.naturalHeight === 480));
  }
  await maker.choose('WordPress');
  const files = Object.keys(unzipSync(readFileSync(await maker.download('Download the files'))));
  const [, picture] = /logo="(.*?)"/.exec(await maker.text('code'));
  assert.deepEqual(files, ['tinsel-arcade-wordpress.zip', `pictures/${picture}`, 'read me.txt']);

  await maker.choose('Copy the code');
  await until(() => maker.text('maker-finish [role=status]'));
  await maker.choose('Falling blocks');
  await maker.choose('Endless');
  assert.deepEqual(
    [
      await maker.text('maker-finish [role=status]'),
      await maker.$('.grid'),
      await maker.$(maker.control('Message')),
    ],
    ['', null, null],
  );
});

test('a link shared from a hosted game opens the same puzzle with its brand', async () => {
  const maker = await openMaker(site, 'A game for a page');
  await maker.fill('Title', 'Our library');
  site.files.set('/ours.html', readFileSync(await maker.download('Download the page')));
  const prepare = () => (navigator.clipboard.writeText = async (text) => (window.copied = text));
  const page = await site.visit('/ours.html', { prepare });
  await page.game((game) => (game.start(), Array.from({ length: 200 }, () => game.send({ type: 'hint' }))));
  await page.advance(2000);
  await page.press(part('share'));
  const friend = await site.visit((await page.evaluate(() => window.copied)).split('\n').at(-1));
  assert.deepEqual(
    [await friend.text(part('heading')), (await friend.snapshot()).options],
    ['Our library', (await page.snapshot()).options],
  );
  const prizesAt = async (hash) => (await (await site.visit(`/ours.html#${hash}`)).$$('[slot=won]')).length;
  assert.deepEqual(
    [(await friend.$$('[slot=won]')).length, await prizesAt('puzzle=2x1:18'), await prizesAt('rows=4')],
    [1, 0, 0],
    'A link to an easier puzzle has no prize',
  );
});

test('a word is joined into one puzzle, a quick drag skips no cell, and a broken design can’t be taken away', async () => {
  const maker = await openMaker(site, 'A card');
  await maker.choose('A word');
  await maker.choose('Tiny');
  assert.equal(
    (await shapeOf(maker)).replaceAll('/', '\n'),
    ['#.#.###.###.###', '#.#.#.#.#.#.#..', '###.#.#.###+###', '#.#.#.#.#...#..', '#.#+###+#...###'].join(
      '\n',
    ),
  );
  const drawn = await drawnIn(maker);
  await maker.choose('Clear');
  assert.deepEqual(
    [await maker.text('maker-finish .flag p'), await maker.$(maker.control('Download the page'))],
    ['The shape needs at least 4 tiles.', null],
  );
  const [from, to] = [await maker.centre('#cell-1-3'), await maker.centre('#cell-12-3')];
  await maker.mouse.move(from.x, from.y);
  await maker.mouse.down();
  await maker.mouse.move(to.x, to.y);
  await maker.mouse.up();
  await maker.settle();
  await maker.keyboard.press('Space');
  await maker.settle();
  assert.equal(await drawnIn(maker), 13);
  for (let press = 0; press < 3; press++) await maker.choose('Undo');
  assert.equal(await drawnIn(maker), drawn);

  await maker.fill('Link', 'javascript:alert(4)');
  assert.match(
    await maker.text('maker-finish .flag p'),
    /^The greeting: "javascript:alert\(4\)" can’t be a link/,
  );
  assert.equal(await maker.preview((game) => game.querySelector('a')), null);
  await maker.upload('Add a logo', fileWith('logo.png', 'Not a picture'));
  await maker.says(/“logo.png” can’t be read as a picture/);
  await maker.upload('Add a logo', fileWith('huge.png', Buffer.alloc(21 * 2 ** 20)));
  await maker.says(/limit is 20 MB/);
});

test('unreadable colours are flagged and mended, and the design survives a reload, a second tab and Start over', async () => {
  const maker = await openMaker(site, 'A card', { hasTabs: true });
  await maker.set(maker.control('Background'), '#ffffff');
  await maker.settle();
  assert.equal(await maker.$('.flag'), null, 'Colours that the owner has not chosen follow the background');
  await maker.set(maker.control('Text'), '#eeeecc');
  assert.match(await maker.text('.flag'), /^The text is hard to read/);
  await maker.choose('Mend it');
  assert.equal(await maker.$('.flag'), null);

  await maker.untilKept();
  const other = await openMaker(site, undefined, { beside: maker, address: maker.url() });
  await other.fill('Title', 'From the other tab');
  await maker.bringToFront();
  await until(async () => (await maker.value('Title')) === 'From the other tab');
  await maker.fill('Message', 'From the first tab');
  await maker.choose('Start over');
  assert.equal(await maker.value('Background'), '#0c1531');
  await maker.press('.notice button');
  await maker.untilKept();
  await maker.reload();
  assert.equal(await maker.value('Message'), 'From the first tab');
  assert.deepEqual(
    [await maker.value('Title'), await maker.value('Background')],
    ['From the other tab', '#ffffff'],
  );
});

test('a page from the first maker opens, and any other file is named as what it is', async () => {
  const maker = await openMaker(site);
  const released = readFileSync('test/fixtures/design-v1.html', 'utf8');
  for (const [content, message] of [
    ['<p>Hello', /not a page from this maker/],
    [released.slice(0, -90), /damaged or cut off/],
  ]) {
    await maker.upload('Open a page that you made here', fileWith('page.html', content));
    await maker.says(message);
  }
  await maker.upload('Open a page that you made here', 'test/fixtures/design-v1.html');
  assert.deepEqual(
    [await maker.value('Title'), await maker.value('Message'), await maker.value('Word')],
    ['Town Library', 'Peace and joy', 'JOY'],
  );
});

test('on a phone nothing overflows, and axe finds nothing', async () => {
  const maker = await openMaker(site, undefined, {
    size: [360, 640],
    touch: true,
    address: '/dist/site/index.html',
  });
  await maker.waitForSelector('.offers');
  await maker.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  for (const kind of ['card', 'calendar', 'game', 'contest', 'exercise', 'kiosk', 'make']) {
    await maker.evaluate((hash) => (location.hash = hash), kind);
    await maker.settle();
    if (kind === 'calendar') {
      await maker.choose('Paste a list');
      await maker.fill(
        'One line for each door',
        'Date\tPrize\tWebsite\n1-Dec\tCocoa\texample.org/a\nSoon\tTea',
      );
    }
    const { violations } = await maker.evaluate(() =>
      window.axe.run({ exclude: ['.games', 'maker-screen'] }, { resultTypes: ['violations'] }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${kind} ${id} ${nodes[0].target}`),
      [],
    );
    assert.equal(await maker.evaluate(() => document.documentElement.scrollWidth), 360);
    const cramped = await maker.$$eval('.bar :is(a, button), .choices label', (controls) =>
      controls
        .filter((control) => {
          const words = document.createRange();
          words.selectNodeContents(control.querySelector('span') ?? control);
          const { paddingLeft } = getComputedStyle(control);
          return words.getBoundingClientRect().width > control.clientWidth - 2 * parseFloat(paddingLeft) + 1;
        })
        .map((control) => control.textContent),
    );
    assert.deepEqual(cramped, [], kind);
  }
});

test('an exercise is drawn and judged, and a pasted fumen becomes a diagram that plays from disk', async () => {
  const maker = await openMaker(site, 'A Tetris exercise');
  const verdictIs = (pattern) => until(async () => pattern.test(await maker.text('maker-verdict')));
  await verdictIs(/It can be solved/);
  await maker.choose('Won');
  await until(() => maker.preview((game) => game.snapshot().status === 'won'));
  await maker.press('#cell-3-7');
  await verdictIs(/It can’t be solved/);
  await maker.choose('Paste a fumen');
  await maker.fill('Fumen', QUIZ.slice(0, -1));
  assert.match(await maker.text('maker-finish .flag p'), /damaged or cut off/);
  await maker.fill('Fumen', `https://fumen.example/?${QUIZ}`);
  await maker.choose('A diagram to try');
  await verdictIs(/It can be solved/);
  const page = await site.visit(pathToFileURL(await maker.download('Download the page')).href);
  await page.press('>>> [part~=practice]');
  assert.match(await page.text('>>> [part=goal]'), /^Perfect clear/);
});

test('a kiosk comes as a folder whose settings and logo its page takes', async () => {
  const maker = await openMaker(site, 'A kiosk', { realTime: true });
  await maker.upload('Add a logo', logo);
  await maker.fill('Title', '“Café” # “1”');
  await maker.choose('Deutsch');
  await until(
    async () =>
      (await (
        await (await maker.$('>>> iframe')).contentFrame()
      ).$eval('>>> h1', (title) => title.textContent.trim())) === '“Café” # “1”',
  );
  const frame = await (await maker.$('>>> iframe')).contentFrame();
  const hasNoScore = () => frame.$eval('arcade-kiosk', ({ flow }) => !flow.scores.hasFailed);
  await (await frame.$$('>>> .choices button')).at(-1).click();
  await until(async () => {
    await frame.$eval('>>> tetris-board', (board) => board.send({ type: 'hard-drop' }));
    return !(await hasNoScore());
  });
  await helpers(frame).settle();
  assert.equal(await frame.$('>>> .fault'), null, 'The preview stores nothing on purpose');
  await maker.fill('Opening hours', '9-5');
  assert.match(await maker.text('.step:last-child .flag p'), /say am and pm/);
  await maker.fill('Opening hours', '');
  const folder = `${unpacked(await maker.download('Download the folder'))}/tinsel-kiosk`;
  assert.deepEqual(readdirSync(folder).sort(), [
    'LICENSES.txt',
    'install.sh',
    'kiosk.html',
    'logo.png',
    'settings.txt',
    'tinsel-kiosk',
  ]);
  const page = await site.visit(await addressFromLauncher(folder), { size: [800, 480] });
  await until(() => page.$eval('>>> .venue img', (picture) => picture.naturalHeight === 480));
  assert.deepEqual(
    [await page.text('>>> h1'), await page.text('>>> .language'), await page.$('>>> .fault')],
    ['“Café” # “1”', 'Deutsch', null],
  );
  assert.equal(
    await page.$eval('>>> .venue img', (picture) => getComputedStyle(picture).backgroundColor),
    'rgb(255, 255, 255)',
    'A dark logo is on a plate',
  );
});
