// What the plugin takes from a leaderboard, what it refuses, and what it gives back.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, test } from 'node:test';
import { robotReplay } from '../support/record.js';
import {
  attributesIn,
  contestAt,
  clearContests,
  contestBlock,
  contestShortcodes,
  contestsOf,
  deleteContests,
  entryOf,
  publishContest,
  setLimits,
  SMALL_TREE,
  storedEntries,
} from '../support/wordpress-contests.js';
import { block, NOON_ON_THE_FIRST, paragraph, publish, rest } from '../support/wordpress-posts.js';
import { read } from '../support/wordpress-visitor.js';
import { withWorkers } from '../support/wordpress.js';

const AT_ONCE = contestBlock({ approval: false });
const PLUGIN = 'tinsel-arcade/tinsel-arcade.php';
const numbers = (count) => Array.from({ length: count }, (_, number) => number);
const tally = (answers) =>
  answers.reduce((counts, answer) => ({ ...counts, [answer]: (counts[answer] ?? 0) + 1 }), {});

export function testEntries(getWordPress) {
  describe('a contest’s entries', () => {
    let wordpress;
    const edit = (id, fields) => rest(wordpress, 'author', `posts/${id}`, fields);
    const sendAtOnce = ({ path }, entries) =>
      withWorkers(wordpress, 16, (origin) => Promise.all(entries.map(contestAt(origin, path).send)));

    beforeEach(() => {
      wordpress = getWordPress();
      wordpress.setTime(NOON_ON_THE_FIRST);
    });
    afterEach(() => clearContests(wordpress));

    test('are each stored once when 200 arrive at once from one network, with repeats among them', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      // Each request notes its process and when it ran, to show that they overlap.
      wordpress.setPlugin(
        'stand-in',
        `$start = microtime(true);
        add_action('shutdown', fn() => $_POST && file_put_contents(ABSPATH . 'runs.txt', "$start " . microtime(true) . "\\n", FILE_APPEND));`,
      );
      const entries = numbers(200).map((number) => entryOf(number));
      const sent = entries.flatMap((entry, index) => Array(index % 10 ? 1 : 4).fill(entry));
      assert.deepEqual(tally(await sendAtOnce(contest, sent)), { shown: 260 });

      const inOrder = (list) => list.map(({ name, replay }) => `${name} ${replay}`).sort();
      assert.deepEqual(inOrder((await contest.list()).entries), inOrder(entries));
      const runs = readFileSync(`${wordpress.folder}/runs.txt`, 'utf8')
        .trim()
        .split('\n')
        .map((line) => line.split(' ').map(Number));
      assert.ok(runs.some(([start]) => runs.filter(([from, to]) => from <= start && start < to).length > 3));
    });

    test('keep to the limits exactly when they race, and are stored once without a lock too', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      const fromAnna = numbers(16).map((number) => entryOf(number, { email: `Anna+${number}@example.org` }));
      assert.deepEqual(tally(await sendAtOnce(contest, fromAnna)), { shown: 5, '409 too-many': 11 });
      setLimits(wordpress, { entries: 8 });
      const others = numbers(16).map((number) => entryOf(20 + number));
      assert.deepEqual(tally(await sendAtOnce(contest, others)), { shown: 3, '409 full': 13 });

      wordpress.setPlugin(
        'stand-in',
        `add_filter('query', fn($query) => str_replace('GET_LOCK', 'NO_SUCH', $query));`,
      );
      assert.deepEqual(tally(await sendAtOnce(contest, Array(16).fill(entryOf(50)))), { shown: 16 });
      assert.equal((await contest.names()).length, 9);
    });

    test('are refused with the reason, and a name stays as it was typed', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      const { replay } = entryOf(1);
      const refusals = [
        [{ name: ' \u200b\u3164 ' }, '400 bad-name'],
        [{ name: 'x'.repeat(41) }, '400 bad-name'],
        [{ name: 'Me, PLAYER1@example.org' }, '400 address-in-name'],
        [{ email: 'player1' }, '400 bad-email'],
        [{ email: 'a@example.org\nBcc: b@example.org' }, '400 bad-email'],
        [{ replay: '' }, '400 bad-replay'],
        [{ replay: replay.slice(0, -9) + replay.slice(-8) }, '400 bad-replay'],
        [{ replay: robotReplay({ seed: 'a' }, 2, 100).text }, '400 bad-replay'],
        [{ replay: replay.padEnd(100_001, 'A') }, '413 too-large'],
      ];
      for (const [fields, answer] of refusals)
        assert.equal(await contest.send(entryOf(1, fields)), answer, JSON.stringify(fields).slice(0, 80));
      assert.equal(await contest.send({ 'name[]': 'Anna' }), '400 bad-name');

      const names = ['<b>O\'Neil</b> &amp; "co" \\ 100%s', '🎄'.repeat(40), '0', '山田 太郎'];
      const typed = [...names.slice(0, 3), '\u202e 山田\u3000太郎\r\n'];
      for (const [number, name] of typed.entries())
        assert.equal(await contest.send(entryOf(number, { name, email: " o'neil@example.org " })), 'shown');
      assert.deepEqual(await contest.names(), names);
    });

    test('can’t be taken by another person, who can’t go on guessing the sender’s address', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      await contest.send(entryOf(1));
      const guess = (email) => contest.send(entryOf(1, { name: 'Thief', email }));
      for (const number of numbers(10)) assert.equal(await guess(`guess${number}@example.org`), '409 taken');
      assert.equal(await guess(entryOf(1).email), '409 taken');
      assert.equal(await contest.send(entryOf(1)), 'shown');
      assert.deepEqual(await contest.names(), ['Player 1']);
    });

    test('have a rate for each network, whose address is never stored, and a repeat passes every limit', async () => {
      const contest = await publishContest(wordpress, contestBlock());
      const from = (address) =>
        wordpress.setPlugin(
          'stand-in',
          `add_filter('tinsel_arcade_visitor_ip', fn() => '${address}');
          add_filter('tinsel_arcade_entry_limits', fn() => ['rate' => 1]);`,
        );
      const answers = [];
      for (const [number, address] of ['2001:db8::1', '2001:db8::2', '192.0.2.1', '192.0.2.1'].entries()) {
        from(address);
        answers.push(await contest.send(entryOf(number)));
      }
      assert.deepEqual(answers, ['pending', '429 too-fast', 'pending', '429 too-fast']);
      wordpress.setTime(NOON_ON_THE_FIRST + 600_000);
      assert.equal(await contest.send(entryOf(3)), 'pending');
      assert.doesNotMatch(JSON.stringify(await storedEntries(wordpress)), /192\.0|2001:/);

      setLimits(wordpress, { total_length: 10 });
      assert.equal(await contest.send(entryOf(4)), '409 full');
      setLimits(wordpress, { entries: 1, rate: 1, per_address: 1 });
      assert.equal(await contest.send(entryOf(3)), 'pending');

      wordpress.setTime(NOON_ON_THE_FIRST + 2 * 86_400_000);
      await wordpress.php(`do_action('wp_scheduled_delete');`);
      assert.deepEqual(
        (await storedEntries(wordpress)).map(({ sender }) => sender),
        ['', '', ''],
      );
    });

    test('close at midnight by the server’s clock, in the game’s or the site’s time zone', async () => {
      const content = contestShortcodes('closes=“1 December 2027” approval=no', 'time-zone="Asia/Tokyo"');
      const tokyo = await publishContest(wordpress, content);
      const local = await publishContest(wordpress, contestBlock({ closes: '2027-12-01' }));
      assert.equal(tokyo.attributes.closes, '2027-12-01');
      wordpress.setTime(Date.parse('2027-12-01T14:59:59Z'));
      assert.deepEqual([await tokyo.send(entryOf(1)), (await tokyo.list()).closed], ['shown', false]);
      wordpress.setTime(Date.parse('2027-12-01T15:00Z'));
      assert.deepEqual(
        [await tokyo.send(entryOf(2)), await tokyo.send(entryOf(1)), (await tokyo.list()).closed],
        ['403 closed', 'shown', true],
      );
      assert.equal(await local.send(entryOf(2)), 'pending');
      wordpress.setPlugin(
        'stand-in',
        `add_filter('pre_option_timezone_string', fn() => 'Australia/Sydney');`,
      );
      assert.equal(await local.send(entryOf(3)), '403 closed');
    });

    test('are not taken while the date or the game is unclear, and the owner is told why', async () => {
      for (const [content, words] of [
        [contestShortcodes('closes="01/04/2028"'), /“01\/04\/2028” is not clear/],
        [contestShortcodes('closes="1 April"'), /“1 April” is not clear/],
        ['[tinsel-leaderboard for="nothing"]', /needs a game with id=.*nothing/],
      ]) {
        const contest = await publishContest(wordpress, content);
        assert.deepEqual(
          [contest.attributes.action, await contest.send(entryOf(1))],
          [undefined, '409 not-set-up'],
        );
        assert.doesNotMatch(await read(`${wordpress.url}/?p=${contest.id}`), words);
        assert.match((await rest(wordpress, 'author', `posts/${contest.id}`)).content.rendered, words);
      }
    });

    test('can be of the falling blocks, whose shortcode may have a pattern', async () => {
      const { send } = await publishContest(
        wordpress,
        '[tetris-board queue="[SZ]p2" id="blocks"][tinsel-leaderboard for="blocks"]',
      );
      const { text } = robotReplay({ seed: 'a', queue: '[SZ]p2' }, 20, 100);
      assert.deepEqual(
        [await send(entryOf(1, { replay: text })), await send(entryOf(2))],
        ['pending', '400 bad-replay'],
      );
    });

    test('find their game however its id is typed', async () => {
      for (const id of ['“easter”', '#easter', '&quot;easter&quot;']) {
        const { attributes, send } = await publishContest(
          wordpress,
          contestShortcodes().replace('for="easter"', `for=${id}`),
        );
        assert.deepEqual([attributes.for, await send(entryOf(1))], ['easter', 'pending'], id);
      }
    });

    test('go only to a contest that is in a published post now', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      await contest.send(entryOf(1));
      const assertGone = async ({ send, list }) =>
        assert.deepEqual([await send(entryOf(2)), (await list()).code], ['404 no-contest', 'no-contest']);
      await assertGone(contestAt(wordpress.url, contest.path.replace(/-\w+$/, '-0123456789abcdef')));
      await assertGone(contestAt(wordpress.url, contest.path.replace(/=\d+/, '=1')));
      const changes = [
        { status: 'draft' },
        { status: 'private' },
        { password: 'x' },
        { content: paragraph('Gone') },
      ];
      for (const fields of changes) {
        await edit(contest.id, fields);
        await assertGone(contest);
        await edit(contest.id, { status: 'publish', password: '', content: AT_ONCE });
      }
      const [revision] = await rest(wordpress, 'author', `posts/${contest.id}/revisions`);
      await assertGone(contestAt(wordpress.url, contest.path.replace(/=\d+/, `=${revision.id}`)));
      assert.deepEqual(await contest.names(), ['Player 1']);
    });

    test('stay through edits, and belong to their own post, whatever a duplicate says', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      await contest.send(entryOf(1));
      const changed = contestBlock({ approval: false, rows: 3 }, { ...SMALL_TREE, rows: '5' });
      await edit(contest.id, { content: paragraph('New') + block('group', `<div>${changed}</div>`) });
      const duplicate = await publishContest(wordpress, contestBlock({ closes: '2020-01-01' }));
      assert.deepEqual([await duplicate.names(), await duplicate.send(entryOf(2))], [[], '403 closed']);
      assert.equal(await contest.send(entryOf(2)), 'shown');
      assert.deepEqual(await (await contestsOf(wordpress, contest.id))[0].names(), ['Player 1', 'Player 2']);

      const home = await read(wordpress.url);
      const ids = attributesIn(home, 'xmas-tree-puzzle').map(({ id }) => id);
      assert.equal(new Set(ids).size, 2);
      assert.deepEqual(
        attributesIn(home, 'tinsel-leaderboard').map((attributes) => attributes.for),
        ids,
      );
    });

    test('can come from a synced pattern, and go to the owner’s own server if the shortcode names one', async () => {
      const pattern = await rest(wordpress, 'author', 'blocks', { status: 'publish', content: AT_ONCE });
      const synced = await publishContest(wordpress, `<!-- wp:block {"ref":${pattern.id}} /-->`);
      assert.equal(await synced.send(entryOf(1)), 'shown');

      const contest = await publishContest(wordpress, contestShortcodes());
      const link = 'https://example.org/form?a=1&entry.2={replay}';
      await edit(contest.id, {
        content: contestShortcodes('src="/list.json" action="/enter"', `entry-url="${link}"`),
      });
      const page = await read(`${wordpress.url}/?p=${contest.id}`);
      const [[{ src, action }], [game]] = ['tinsel-leaderboard', 'xmas-tree-puzzle'].map((tag) =>
        attributesIn(page, tag),
      );
      assert.deepEqual(
        [
          src,
          action,
          game['entry-url'].replace('&#038;', '&'),
          game.controls,
          await contest.send(entryOf(1)),
        ],
        ['/list.json', '/enter', link, 'no-hint no-solve no-autoplay', '404 no-contest'],
      );
    });

    test('are listed without addresses or waiting names, uncached, where the REST API is closed', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      await contest.send(entryOf(1));
      await edit(contest.id, { content: contestBlock() });
      wordpress.setPlugin(
        'stand-in',
        "add_filter('rest_authentication_errors', fn() => new WP_Error('closed'));",
      );
      for (const response of [await contest.post(entryOf(2)), await fetch(wordpress.url + contest.path)])
        assert.deepEqual(
          [response.status, /no-store.*private/.test(response.headers.get('cache-control'))],
          [200, true],
        );
      const { name, replay } = entryOf(1);
      assert.deepEqual(await contest.list(), { version: 1, closed: false, entries: [{ name, replay }] });
    });

    test('are never called stored, or listed as none, when the database fails', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      const fail = (pattern) =>
        wordpress.setPlugin(
          'stand-in',
          `add_filter('query', fn($query) => preg_match('/${pattern}/s', $query) ? 'FAIL' : $query);`,
        );
      fail('^INSERT INTO wp_tinsel_arcade_entries');
      assert.equal(await contest.send(entryOf(1)), '503 unavailable');
      fail('^SELECT id, status');
      assert.equal((await contest.list()).code, 'unavailable');
      wordpress.setPlugin('stand-in');
      assert.deepEqual([await contest.send(entryOf(1)), await contest.names()], ['shown', ['Player 1']]);
    });

    test('get their tables after an update or a move, and outlast the plugin’s removal', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      const drop = `$GLOBALS['wpdb']->query('DROP TABLE wp_tinsel_arcade_contests, wp_tinsel_arcade_entries');`;
      await wordpress.php(drop);
      assert.deepEqual(
        [await contest.send(entryOf(1)), await contest.send(entryOf(1))],
        ['503 unavailable', 'shown'],
      );
      await wordpress.php(`${drop} delete_option('tinsel_arcade_tables');`);
      assert.equal(await contest.send(entryOf(2)), 'shown');

      const notes = await wordpress.php(`return apply_filters('plugin_row_meta', [], '${PLUGIN}');`);
      assert.match(notes[0], /stored: 1\. They stay/);
      await wordpress.php(`deactivate_plugins('${PLUGIN}'); uninstall_plugin('${PLUGIN}');`);
      await wordpress.php(`activate_plugin('${PLUGIN}');`);
      assert.deepEqual(await contest.names(), ['Player 2']);
    });

    test('that version 1 stored are still listed, and known again', async () => {
      const {
        content,
        contest: row,
        entries,
      } = JSON.parse(readFileSync('test/fixtures/wordpress-entries.json', 'utf8'));
      const { id } = await publish(wordpress, content);
      await deleteContests(wordpress);
      await wordpress.php(
        `global $wpdb;
        $wpdb->insert('wp_tinsel_arcade_contests', $given['row']);
        array_map(fn($entry) => $wpdb->insert('wp_tinsel_arcade_entries', $entry), $given['entries']);`,
        { row: { ...row, post: id }, entries },
      );
      const [contest] = await contestsOf(wordpress, id);
      const { name, email, replay } = entries[1];
      assert.equal(await contest.send({ name, email, replay }), 'pending');
      assert.deepEqual([await contest.names(), (await storedEntries(wordpress)).length], [['Zoë'], 2]);
    });

    test('are in WordPress’s tools to export and to erase personal data', async () => {
      const contest = await publishContest(wordpress, AT_ONCE);
      const emails = ['Anna@example.org', 'anna+2@example.org', 'joanna@example.org'];
      for (const [number, email] of emails.entries()) await contest.send(entryOf(number, { email }));
      const run = (tool, email) =>
        wordpress.php(
          `return apply_filters('wp_privacy_personal_data_${tool}', [])['tinsel-arcade']['callback']($given, 1);`,
          email,
        );
      const { data, done } = await run('exporters', 'anna@example.org');
      assert.deepEqual(
        [data.length, done, data[0].data.map(({ value }) => value)],
        [
          2,
          true,
          ['Easter contest', 'Player 0', emails[0], '2027-12-01 12:00:00 UTC', 'Approved', entryOf(0).replay],
        ],
      );
      assert.equal((await run('exporters', 'anna+2@example.org')).data.length, 1);
      assert.equal((await run('erasers', 'anna@example.org')).items_removed, true);
      assert.deepEqual(await contest.names(), ['Player 2']);
    });
  });
}
