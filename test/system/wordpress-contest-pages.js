// A contest as its owner and its players see it.
import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { openMaker } from '../support/maker.js';
import { cell, part } from '../support/pages.js';
import { clicksToSolve } from '../support/play.js';
import { browsing } from '../support/wordpress-browser.js';
import {
  clearContests,
  contestBlock,
  contestShortcodes,
  contestsOf,
  entryOf,
  publishContest,
  storedEntries,
} from '../support/wordpress-contests.js';
import { CHRISTMAS_EVE, deletePosts, NOON_ON_THE_FIRST } from '../support/wordpress-posts.js';
import { read } from '../support/wordpress-visitor.js';

const BLOCK = 'tinsel-arcade/tinsel-leaderboard';
const ENTRIES = 'admin.php?page=tinsel-arcade-entries';
const labelled = (words) => `::-p-xpath(//*[@id = //label[. = '${words}']/@for])`;
const named = (words) => `::-p-xpath(//*[@id = 'wpbody']//*[self::a or self::button][. = '${words}'])`;

async function follow(page, selector) {
  await Promise.all([page.waitForNavigation(), (await page.waitForSelector(selector)).click()]);
}

async function actOn(page, action, ...names) {
  for (const name of names) await page.click(`input[aria-label='${name}']`);
  await page.select('#bulk-action-selector-top', action);
  await follow(page, '#doaction');
}

const inLeaderboard = (selector) => `tinsel-leaderboard >>> ${selector}`;
const rowsOf = (page) =>
  page.$eval('tinsel-leaderboard', (list) => list.snapshot().rows.map(({ name }) => name));

async function winAndFillIn(page, name) {
  // Until the leaderboard has found it, the game is not yet a contest's.
  await until(async () => /Be the first/.test(await page.text(inLeaderboard('[part=frame]'))));
  await page.press(part('start'));
  for (const place of clicksToSolve((await page.snapshot()).puzzle)) await page.press(cell(place));
  await page.waitForSelector(inLeaderboard('[part~=send]:not([aria-disabled])'));
  await page.type(inLeaderboard('[name=name]'), name);
  await page.type(inLeaderboard('[name=email]'), 'zoe@example.org');
  await page.press(inLeaderboard('input[name=terms]'));
}

async function sendUntil(page, answer) {
  await page.press(inLeaderboard('[part~=send]'));
  await until(async () => answer.test(await page.text(inLeaderboard('form [part=note]'))));
}

export function testContestPages(site, getWordPress) {
  describe('a contest', () => {
    const { openOffline, openAdmin, openEditor, insert, publishAndVisit } = browsing(site, getWordPress);
    let wordpress;

    beforeEach(() => {
      wordpress = getWordPress();
      wordpress.setTime(NOON_ON_THE_FIRST);
    });
    afterEach(() => clearContests(wordpress));

    test('goes from an Author’s editor through play, entry and approval to the list and the desk', async () => {
      const editor = await openEditor();
      await insert(editor, BLOCK, { terms: 'See the <a href="https://example.org/rules">rules</a>.' });
      await editor.canvas.waitForSelector(inLeaderboard('[part=form]'));
      await editor.evaluate(() => {
        const { dispatch, select } = window.wp.data;
        dispatch('core/block-editor').selectBlock(select('core/block-editor').getBlocks()[0].clientId);
      });
      await (await editor.waitForSelector(labelled('Last day for entries'))).type('12242027');
      await (await editor.waitForSelector(named('Set up the game'))).click();
      await (await editor.waitForSelector(labelled('Rows'))).select('5');
      await until(async () => (await editor.canvas.snapshot()).options.rows === 5);

      const page = await publishAndVisit(editor);
      assert.match(await page.text(inLeaderboard('[part=frame]')), /December 24, 2027/);
      assert.equal(await page.$eval('[slot=terms] a', ({ href }) => href), 'https://example.org/rules');
      await winAndFillIn(page, 'Zoë <3');
      await sendUntil(page, /once it has been approved/);
      assert.deepEqual(await rowsOf(page), []);

      const admin = await openAdmin('editor', ENTRIES);
      await follow(admin, named('Approve'));
      await page.bringToFront();
      await page.reload();
      assert.deepEqual(await until(async () => (await rowsOf(page))[0]), 'Zoë <3');

      await follow(admin, '#toplevel_page_tinsel-arcade-contests > a');
      await follow(admin, named('Results and draw'));
      const rowOnDesk = () => admin.text('tinsel-desk >>> tbody tr');
      await until(async () => /^1\s*Zoë <3.*zoe@example\.org/.test(await rowOnDesk()));

      // The desk keeps the game's settings when the post has gone.
      await deletePosts(wordpress);
      await admin.reload();
      assert.match(await admin.text('.tinsel-arcade-page'), /Not in a published post/);
      await until(async () => /^1\s*Zoë <3/.test(await rowOnDesk()));
    });

    test('takes an entry once from a cached page without the REST API, when the first answer is lost', async () => {
      const contest = await publishContest(
        wordpress,
        contestShortcodes('closes="2027-12-24" approval="off"'),
      );
      wordpress.write('cached.html', await read(`${wordpress.url}/?p=${contest.id}`));
      const page = await openOffline();
      await page.goto(`${wordpress.url}/cached.html`);
      await winAndFillIn(page, 'Zoë');

      // The server stores the entry, and its answer never gets to the page.
      await page.evaluate(() => {
        const { fetch } = window;
        window.fetch = async (...request) => {
          window.fetch = fetch;
          await fetch(...request);
          throw new TypeError('Failed to fetch');
        };
      });
      await sendUntil(page, /may not have arrived/);
      assert.deepEqual(await contest.names(), ['Zoë']);

      wordpress.setPlugin(
        'stand-in',
        "add_filter('rest_authentication_errors', fn() => new WP_Error('closed'));",
      );
      wordpress.setTime(CHRISTMAS_EVE + 86_400_000);
      await page.$eval('tinsel-leaderboard', (list) =>
        list.addEventListener('entry-sent', () => (window.isSent = true)),
      );
      await page.press(inLeaderboard('[part~=send]'));
      await until(() => page.evaluate(() => window.isSent));
      await until(async () => /has closed/.test(await page.text(inLeaderboard('[part=frame]'))));
      await until(async () => (await rowsOf(page)).length);
      assert.deepEqual([await rowsOf(page), (await storedEntries(wordpress)).length], [['Zoë'], 1]);
    });

    test('works as the maker writes it', async () => {
      const maker = await openMaker(site, 'A contest');
      await maker.fill('Terms', 'Ages [8-12] & "up"');
      await maker.choose('WordPress');
      const contest = await publishContest(
        wordpress,
        await maker.$eval('code', ({ textContent }) => textContent),
      );
      const page = await openOffline();
      await page.goto(`${wordpress.url}/?p=${contest.id}`);
      await page.waitForSelector(inLeaderboard('input[name=terms]'));
      assert.deepEqual(
        [await page.text('[slot=terms]'), await contest.send(entryOf(1))],
        ['Ages [8-12] & "up"', 'pending'],
      );
    });

    test('keeps its entries when its block is moved, and a copy or a new start has none', async () => {
      const contest = await publishContest(wordpress, contestBlock({ approval: false }));
      await contest.send(entryOf(1));
      const editor = await openEditor(`post.php?action=edit&post=${contest.id}`);
      const contests = () =>
        editor.evaluate(() =>
          window.wp.data
            .select('core/block-editor')
            .getBlocks()
            .map(({ attributes }) => attributes.contest),
        );
      await editor.canvas.waitForSelector(part('start'));
      assert.equal(
        await editor.evaluate(() => window.wp.data.select('core/editor').isEditedPostDirty()),
        false,
      );
      await editor.evaluate(() => {
        const { blocks, data } = window.wp;
        const [original] = data.select('core/block-editor').getBlocks();
        data.dispatch('core/block-editor').insertBlocks(blocks.cloneBlock(original), 0);
        data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block');
      });
      await until(async () => new Set(await contests()).size === 2);
      await (await editor.waitForSelector(labelled('Game'))).select('tinsel-arcade/tetris-board');
      await editor.canvas.waitForSelector('tetris-board >>> [part~=start]');
      const page = await publishAndVisit(editor);
      await page.waitForSelector('tetris-board[mode=ultra]');
      const lists = async () =>
        Promise.all((await contestsOf(wordpress, contest.id)).map(({ names }) => names()));
      assert.deepEqual(await lists(), [[], ['Player 1']]);

      await editor.evaluate(() => {
        const { dispatch, select } = window.wp.data;
        dispatch('core/block-editor').selectBlock(select('core/block-editor').getBlocks()[1].clientId);
      });
      assert.match(await editor.canvas.text('.components-notice'), /Entries so far: 1\./);
      await (await editor.waitForSelector(named('Start a new contest here'))).click();
      await until(async () => !(await contests()).includes('1'));
      await editor.evaluate(() => window.wp.data.dispatch('core/editor').savePost());
      assert.deepEqual([await lists(), (await storedEntries(wordpress)).length], [[[], []], 1]);
    });

    test('has its entries approved, hidden and deleted by an Editor, and by no Author or visitor', async () => {
      const contest = await publishContest(wordpress, contestBlock());
      const odd = '<img src=x onerror=throw(1)> &amp;';
      for (const number of [0, 1, 2, 3]) await contest.send(entryOf(number));
      await contest.send(entryOf(4, { name: odd }));
      const admin = await openAdmin('editor', ENTRIES);
      assert.deepEqual(
        [
          await admin.text('#toplevel_page_tinsel-arcade-contests .awaiting-mod'),
          await admin.text('#the-list strong'),
        ],
        ['5', odd],
      );
      const approveLink = await admin.$eval(named('Approve'), ({ href }) => href);
      await actOn(admin, 'approve', 'Player 1', 'Player 2', 'Player 3');
      assert.equal(await admin.text('.notice-success'), 'Entries approved: 3');
      await actOn(admin, 'hide', 'Player 2');
      await actOn(admin, 'delete', 'Player 0', 'Player 3');
      assert.deepEqual(await contest.names(), ['Player 1', 'Player 3'], 'It asks first');
      await follow(admin, '#confirmed');
      assert.equal(await admin.text('.notice-success'), 'Entries deleted: 2');
      assert.deepEqual(await contest.names(), ['Player 1']);

      await follow(admin, '#toplevel_page_tinsel-arcade-contests > a');
      const deskPage = await admin.$eval(named('Results and draw'), ({ href }) => href);
      const textOf = (page, address) => page.evaluate(async (url) => (await fetch(url)).text(), address);
      const deskData = JSON.parse(
        `"${/admin-ajax[^"]*?tinsel_arcade_desk.*?(?=&quot;)/.exec(await textOf(admin, deskPage))}"`,
      ).replaceAll('&amp;', '&');
      assert.match(await textOf(admin, deskData), /player1@example\.org/);
      await textOf(admin, approveLink.replace(/_wpnonce=\w+/, '_wpnonce=0'));
      const author = await openAdmin('author', 'profile.php');
      assert.equal(await author.$('#toplevel_page_tinsel-arcade-contests'), null);
      for (const path of [ENTRIES, deskPage, deskData, approveLink]) {
        const address = new URL(path, author.url()).href;
        assert.equal(await author.evaluate(async (url) => (await fetch(url)).status, address), 403, path);
        assert.doesNotMatch(await read(address), /player\d@/, path);
      }
      assert.deepEqual(await contest.names(), ['Player 1']);

      // An entry that arrives while the question is open is not among those that were agreed to.
      await follow(admin, named('Delete all entries'));
      await contest.send(entryOf(5));
      await follow(admin, '#confirmed');
      assert.deepEqual(
        (await storedEntries(wordpress)).map(({ name }) => name),
        ['Player 5'],
      );
    });
  });
}
