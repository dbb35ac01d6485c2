import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { OPENER, SLOT } from '../support/fumens.js';
import { BELL_SVG, fileWith, openMaker } from '../support/maker.js';
import { cell, part, usePages } from '../support/pages.js';
import { clicksToSolve } from '../support/play.js';
import { samplesIn } from '../support/samples.js';
import { browsing } from '../support/wordpress-browser.js';
import { CHRISTMAS_EVE, NOON_ON_THE_FIRST } from '../support/wordpress-posts.js';
import { read, secretsIn } from '../support/wordpress-visitor.js';
import { startWordPress } from '../support/wordpress.js';
import { testContestPages } from './wordpress-contest-pages.js';
import { testEntries } from './wordpress-entries.js';
import { testSecrecy } from './wordpress-secrecy.js';
import { testStorage } from './wordpress-storage.js';

const site = usePages();
let wordpress;
before(async () => (wordpress = await startWordPress()));
after(() => wordpress?.stop());

// These share the site to save its start.
testSecrecy(() => wordpress);
testStorage(() => wordpress);
testEntries(() => wordpress);
testContestPages(site, () => wordpress);

const { openOffline, openEditor, insert, publishAndVisit } = browsing(site, () => wordpress);

async function playBoth(page, greeting) {
  await page.press('xmas-tree-puzzle >>> [part~=start]');
  for (const place of clicksToSolve((await page.snapshot()).puzzle)) await page.press(cell(place));
  await page.waitForSelector('xmas-tree-puzzle [slot=won]', { visible: true });
  assert.equal(await page.text('xmas-tree-puzzle [slot=won]'), greeting);
  await page.press('tetris-board >>> [part~=start]');
  await page.keyboard.press('Space');
  const blocks = await page.$eval('tetris-board', (game) => game.snapshot());
  assert.deepEqual([blocks.pieces, blocks.options.mode], [1, 'zen']);
}

test('an Author publishes both blocks, set up in the sidebar, and a visitor plays them', async () => {
  const editor = await openEditor();
  await insert(editor, 'tinsel-arcade/xmas-tree-puzzle', {
    label: 'Cats & "dogs"',
    greeting: 'Joy & peace',
    face: `${wordpress.url}/wp-includes/images/w-logo-blue.png`,
  });
  await editor.canvas.waitForSelector(part('start'));
  await (await editor.waitForSelector(`::-p-xpath(//select[@id = //label[. = 'Rows']/@for])`)).select('5');
  await until(async () => (await editor.canvas.snapshot()).options.rows === 5);
  await editor.waitForSelector(`::-p-xpath(//button[. = 'Remove the picture inside the shape'])`);
  await editor.canvas.waitForSelector('img[slot=face]');
  assert.equal((await editor.canvas.snapshot()).options.shape, 'fir');
  await insert(editor, 'tinsel-arcade/tetris-board', { mode: 'zen', accent: '#00aa55' });
  await editor.canvas.waitForSelector('tetris-board >>> [part~=start]');
  // The tree's sidebar has a Scene too, and goes only when the editor is idle.
  await until(async () => !(await editor.$(`::-p-xpath(//label[. = 'Rows'])`)));
  await (
    await editor.waitForSelector(`::-p-xpath(//select[@id = //label[. = 'Scene']/@for])`)
  ).select('party');

  const page = await publishAndVisit(editor);
  assert.equal(await page.text(part('heading')), 'Cats & "dogs"');
  assert.equal(
    await page.$eval('tetris-board >>> [part~=start]', (button) => getComputedStyle(button).backgroundColor),
    'rgb(0, 170, 85)',
  );
  await page.waitForSelector('xmas-tree-puzzle > img[slot=face]');
  await page.waitForSelector('tetris-board[scene=party]');
  await playBoth(page, 'Joy & peace');
  const scripts = await page.$$eval('script[src*=tinsel]', (tags) =>
    tags.map(({ src, type }) => `${/\w+\.js/.exec(src)} ${type}`),
  );
  assert.deepEqual(scripts, ['messages.js ', 'loader.js module']);
  const preloads = await page.$$eval('[rel=modulepreload][href*=tinsel]', (links) =>
    links.map(({ href }) => /([a-z-]+)-.{8}\.js$/.exec(href)[1]),
  );
  assert.deepEqual(preloads.sort(), ['games', 'lit', 'tetris-board', 'xmas-tree-puzzle']);
  await page.evaluate(() => window.TinselArcade.addMessages('en', { treeWon: 'Ours!' }));
  assert.equal(await page.text(part('heading')), 'Ours!');
  const embed = await site.visit(await page.game((game) => game.shareUrl));
  assert.equal((await embed.snapshot()).status, 'ready');
});

test('an Author publishes both shortcodes, with curly quotes and unknown attributes, and a visitor plays them', async () => {
  const editor = await openEditor();
  const tree =
    '[xmas-tree-puzzle shape="###/.#." label=“Our own tree” onclick="throw 1" keys="page" seed=\'" onfocus="throw 1\' background="red;position:fixed"]<b>Well</b> done[/xmas-tree-puzzle]';
  await insert(editor, 'core/shortcode', { text: tree });
  await insert(editor, 'core/paragraph', { content: '[tetris-board mode=Zen sound field="###....###"]' });
  const page = await publishAndVisit(editor);
  assert.deepEqual(await page.game((game) => game.getAttributeNames().sort()), [
    'label',
    'lang',
    'seed',
    'shape',
    'share-url',
  ]);
  assert.equal(await page.text(part('heading')), 'Our own tree');
  assert.equal(await page.$eval('tetris-board', (game) => game.sound), true);
  await playBoth(page, 'Well done');

  wordpress.setLanguage('de_DE');
  await page.reload();
  await until(async () => (await page.$eval(part('help'), (button) => button.ariaLabel)) === 'Anleitung');
});

test('a message stays inside its game in a Paragraph block, whatever is in it, and two games fit in a Row', async () => {
  const editor = await openEditor();
  const content = `<!-- wp:paragraph --><p>[xmas-tree-puzzle]Prize[/xmas-tree-puzzle]</p><!-- /wp:paragraph -->
    <!-- wp:html --><p>[xmas-tree-puzzle]</div></object></p><h2>Prize</h2><ul><li>Prize</li></ul>[/xmas-tree-puzzle]</p><!-- /wp:html -->
    <!-- wp:group {"layout":{"type":"flex","flexWrap":"nowrap"}} --><div class="wp-block-group">
    <!-- wp:tinsel-arcade/xmas-tree-puzzle /--><!-- wp:tinsel-arcade/tetris-board /--></div><!-- /wp:group -->`;
  await editor.evaluate(
    (text) => window.wp.data.dispatch('core/block-editor').resetBlocks(window.wp.blocks.parse(text)),
    content,
  );
  const page = await publishAndVisit(editor);
  await page.waitForSelector('tetris-board >>> [part~=start]');
  const seen = await page.$eval('.entry-content', (post) => {
    const row = post.querySelector('.wp-block-group');
    const messages = [...post.querySelectorAll('[slot=won]')].map(({ textContent }) =>
      textContent.replace(/\s/g, ''),
    );
    return [
      post.innerText.includes('Prize'),
      messages,
      row.scrollWidth <= row.clientWidth,
      row.lastElementChild.offsetWidth > 200,
    ];
  });
  assert.deepEqual(seen, [false, ['Prize', 'PrizePrize'], true, true]);
});

test('the shortcodes in the manual give working elements, also with the self-contained scripts', async () => {
  wordpress.setTime(CHRISTMAS_EVE);
  const editor = await openEditor();
  for (const { code } of samplesIn('docs/wordpress.md'))
    await insert(editor, 'core/shortcode', { text: code });
  const page = await publishAndVisit(editor);
  for (const usesLoader of [false, true]) {
    wordpress.write(
      'wp-content/mu-plugins/loader.php',
      usesLoader ? '<?php' : "<?php add_filter('tinsel_arcade_use_loader', '__return_false');",
    );
    await page.reload();
    await until(() => page.evaluate(() => !document.querySelector(':not(:defined)')));
    const working = await page.$$eval(
      'xmas-tree-puzzle, tetris-board, tetris-diagram, tinsel-calendar, tinsel-leaderboard',
      (all) => all.map((element) => element.snapshot() && element.localName),
    );
    assert.deepEqual(working, [
      'xmas-tree-puzzle',
      'xmas-tree-puzzle',
      'tetris-board',
      'tetris-diagram',
      'tetris-board',
      'xmas-tree-puzzle',
      'tinsel-leaderboard',
      'tinsel-calendar',
      'tetris-board',
    ]);
    assert.equal((await page.$('script[src*=loader]')) !== null, usesLoader);
  }
});

test('the editor speaks the games’ languages, in any country, and a site’s own translation wins', async () => {
  const messages = { '': { domain: 'messages' }, Shape: ['Gestalt'] };
  wordpress.setLanguage('de_AT');
  wordpress.write(
    'wp-content/plugins/tinsel-arcade/languages/tinsel-arcade-de_AT-tinsel-arcade-editor.json',
    JSON.stringify({ locale_data: { messages } }),
  );
  const editor = await openEditor();
  await insert(editor, 'tinsel-arcade/xmas-tree-puzzle', {});
  assert.match(await editor.text(`::-p-xpath(//select[@id = //label[. = 'Gestalt']/@for])`), /Schneemann/);
  assert.equal(await editor.text('.block-editor-block-card__title'), 'Weihnachtsbaum-Rätsel');
});

test('a page without a game loads nothing of ours', async () => {
  const page = await (await fetch(`${wordpress.url}/?p=1`)).text();
  assert.match(page, /Hello world/);
  assert.doesNotMatch(page, /plugins\/tinsel-arcade/);
});

async function winDoor(page, door) {
  await page.evaluate(() => customElements.whenDefined('tinsel-calendar'));
  await page.$eval('tinsel-calendar', (calendar, door) => calendar.open(door), door);
  await page.$eval(
    'tinsel-calendar >>> xmas-tree-puzzle',
    (tree) => (tree.start(), Array.from({ length: 200 }, () => tree.send({ type: 'hint' }))),
  );
}

test('a calendar’s doors hold blocks, which the server keeps back until their day, from a cached page too', async () => {
  wordpress.setLanguage('en_US');
  wordpress.setTime(NOON_ON_THE_FIRST);
  const editor = await openEditor();
  await insert(editor, 'tinsel-arcade/tinsel-calendar', {
    starts: '2027-12-01',
    'time-zone': 'Europe/London',
  });
  await until(() => editor.canvas.$eval('tinsel-calendar', (calendar) => calendar.doors === 24));
  for (const [index, words] of ['Cocoa', 'SecretGingerbread'].entries()) {
    await (await editor.canvas.$$('.wp-block-tinsel-arcade-door p'))[index].click();
    await editor.keyboard.sendCharacter(words);
  }
  await editor.evaluate(() => {
    const { data, blocks } = window.wp;
    const third = data.select('core/block-editor').getBlocks()[0].innerBlocks[2];
    data
      .dispatch('core/block-editor')
      .insertBlocks(blocks.createBlock('tinsel-arcade/tetris-board', { mode: 'sprint' }), 0, third.clientId);
  });
  const link = (await publishAndVisit(editor)).url();
  const cached = await read(link);
  assert.match(cached, /Cocoa/);
  assert.deepEqual(secretsIn(cached), []);
  assert.deepEqual(
    await editor.evaluate(() => {
      const { isEditedPostDirty, getCurrentPost } = window.wp.data.select('core/editor');
      return [isEditedPostDirty(), getCurrentPost().content.includes('SecretGingerbread')];
    }),
    [false, true],
  );
  const [, opens, url, sealed] = /data-door="2" data-opens="(\d+)" data-url="(.*?)".*? value="(.*?)"/.exec(
    cached,
  );
  const ask = async (opens) =>
    (await fetch(url, { method: 'POST', body: new URLSearchParams({ opens, sealed }) })).status;
  assert.deepEqual(
    [new Date(opens * 1000).toISOString(), await ask(opens), await ask(opens - 86_400)],
    ['2027-12-02T00:00:00.000Z', 425, 400],
  );

  wordpress.write('cached.html', cached);
  const page = await openOffline({
    prepare: `Date.now = () => ${NOON_ON_THE_FIRST + 2 * 86_400_000} + performance.now();
      setTimeout = ((later) => (action, delay) => later(action, Math.min(delay, 1000)))(setTimeout);`,
  });
  await page.goto(`${wordpress.url}/cached.html`);
  await winDoor(page, 2);
  assert.match(await page.text('[slot=door-2]'), /has not arrived yet/, 'A visitor’s clock opens nothing');
  // The site closes its REST API to visitors, and at first every other address too.
  wordpress.setPlugin('closed', "if ($_POST) { http_response_code(403); exit('Forbidden'); }");
  await until(async () => /could not be fetched/.test(await page.text('[slot=door-2]')));
  wordpress.setPlugin('closed', "add_filter('rest_authentication_errors', fn() => new WP_Error('closed'));");
  wordpress.setTime(NOON_ON_THE_FIRST + 2 * 86_400_000);
  await until(async () => (await page.text('[slot=door-2]')) === 'SecretGingerbread');
  await page.waitForSelector('[slot=door-2]', { visible: true });
  wordpress.setPlugin('closed');
  await page.$eval('tinsel-calendar', (calendar) => calendar.open(3));
  await page.waitForSelector('tetris-board[slot=game-3][mode=sprint]', { visible: true });
});

test('the maker’s shortcode gives its calendar, with pictures from the Media Library, and dates are read as the element reads them', async () => {
  wordpress.setTime(NOON_ON_THE_FIRST);
  const maker = await openMaker(site, 'An advent calendar or countdown');
  await maker.upload('Add a logo', fileWith('logo.svg', BELL_SVG));
  await maker.fill('Message', 'Grüße & "[joy]"\n<b>');
  await maker.fill('Link', 'example.org/?a=1&b=2');
  await maker.upload('Use my own backdrop', fileWith('logo.svg', BELL_SVG));
  await maker.waitForSelector(maker.control('Change the backdrop'));
  await maker.choose('Scatter the doors');
  await maker.choose('WordPress');
  const code = await maker.$eval('code', ({ textContent }) => textContent);
  const files = Object.entries(unzipSync(readFileSync(await maker.download('Download anyway'))));

  const editor = await openEditor();
  for (const [path, bytes] of files.filter(([path]) => path.startsWith('pictures/')))
    await editor.evaluate(
      async (name, bytes) => {
        const body = new FormData();
        body.append('file', new File([new Uint8Array(bytes)], name));
        await window.wp.apiFetch({ path: '/wp/v2/media', method: 'POST', body });
      },
      path.replace('pictures/', ''),
      [...bytes],
    );
  await insert(editor, 'core/shortcode', { text: code });
  const dates = ['1. Dezember 2027', '“Dec 1st, 2027”', '2027年12月1日', '01/12/2027'];
  for (const date of dates)
    await insert(editor, 'core/shortcode', {
      text: `[tinsel-calendar starts="${date}"][tinsel-door]Early[/tinsel-door][/tinsel-calendar]`,
    });
  const page = await openOffline({ prepare: `Date.now = () => ${NOON_ON_THE_FIRST} + performance.now()` });
  await page.goto((await publishAndVisit(editor)).url());
  await winDoor(page, 1);
  await page.waitForSelector('[slot=door-1]', { visible: true });
  assert.deepEqual(
    await page.$eval('tinsel-calendar', (calendar) => [
      calendar.querySelector('[slot=door-1]').innerText.split(/\n+/),
      calendar.querySelector('a').href,
      calendar.querySelector('[slot=logo]').naturalHeight,
      /uploads/.test(calendar.querySelector('[slot=backdrop]').src),
      calendar.shuffle,
    ]),
    [['Grüße & "[joy]"', '<b>', 'example.org'], 'https://example.org/?a=1&b=2', 480, true, true],
  );
  assert.deepEqual(
    await page.$$eval('tinsel-calendar', (all) =>
      all.slice(1).map((calendar) => [calendar.snapshot()?.doors[0].date ?? null, calendar.textContent]),
    ),
    [...Array(3).fill(['2027-12-01', 'Early']), [null, '']],
  );
});

test('a diagram and an exercise are published as a block and as shortcodes, and played', async () => {
  const editor = await openEditor();
  await insert(editor, 'tinsel-arcade/tetris-diagram', { fumen: SLOT, practice: true });
  await until(() => editor.canvas.$eval('tetris-diagram', (diagram) => diagram.snapshot().pages === 2));
  await insert(editor, 'core/shortcode', {
    text: `[tetris-diagram fumen=“${OPENER}” mirror] [tetris-board goal="lines-1" queue="I" hold="O" field="XXX____XXX"]`,
  });
  const page = await publishAndVisit(editor);
  assert.deepEqual(
    await page.$$eval('tetris-diagram', (diagrams) => diagrams.map((diagram) => diagram.snapshot().pages)),
    [2, 5],
  );
  assert.equal(
    await page.game((game) => (game.start(), game.send({ type: 'hard-drop' }), game.snapshot().status)),
    'won',
  );
  await page.press('tetris-diagram >>> [part~=practice]');
  assert.match(await page.text('tetris-diagram >>> [part=goal]'), /T-spin/);
});

test('a match is published as a block and as a shortcode, and has its greeting', async () => {
  const editor = await openEditor();
  await insert(editor, 'tinsel-arcade/tetris-match', { opponent: 'person', wins: '2' });
  await until(() => editor.canvas.$eval('tetris-match', (match) => match.snapshot().game === 'match'));
  await insert(editor, 'core/shortcode', {
    text: '[tetris-match opponent=“robot” skill=3]Well fought[/tetris-match]',
  });
  const page = await publishAndVisit(editor);
  const read = (matches) =>
    matches.map((match) => [match.snapshot().status, match.wins ?? match.skill, match.textContent]);
  assert.deepEqual(await until(() => page.$$eval('tetris-match', read)), [
    ['ready', 2, ''],
    ['ready', 3, 'Well fought'],
  ]);
});

test('a drill’s pattern reaches the page, however an editor has kept it', async () => {
  const editor = await openEditor();
  const drill = { goal: 'tsd', queue: '[^T]p2,T', streak: '3', target: '#.......##;##......##' };
  await insert(editor, 'tinsel-arcade/tetris-board', { ...drill, goal: 't-spin-double' });
  await editor.waitForSelector(`::-p-xpath(//label[. = 'Deals to solve in a row'])`);
  const shortcode = (queue) => `[tetris-board goal="tsd" queue=${queue} streak="3" target="${drill.target}"]`;
  const queues = ['"[^T]p2,T"', '[^T]p2,T', '“[ˆT]p2,T”', '"(^T)p2,T"', '"&#91;^T&#93;p2,T"'];
  await insert(editor, 'core/shortcode', { text: queues.map(shortcode).join('\n') });
  await insert(editor, 'core/paragraph', { content: `${shortcode('"<em>p2,</em>p1"')} Keep [this].` });
  await insert(editor, 'core/shortcode', {
    text: `[tetris-diagram fumen="${SLOT}" practice queue="[TO]!" streak=2]`,
  });
  const page = await publishAndVisit(editor);
  const read = (tag) =>
    page.$$eval(tag, (all) =>
      all.map((one) =>
        ['queue', 'streak', 'target'].map((name) => one.getAttribute(name)?.replace(/[“”]/g, '') ?? ''),
      ),
    );
  assert.deepEqual(
    await read('tetris-board'),
    [...Array(6).fill(drill.queue), '*p2,*p1'].map((queue) => [queue, '3', drill.target]),
  );
  assert.deepEqual(await read('tetris-diagram'), [['[TO]!', '2', '']]);
  assert.match(await page.text('body'), /Keep \[this]\./);
});
