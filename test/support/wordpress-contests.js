// Publishes contests, and enters them as a leaderboard does.
import { clicksToSolve } from './play.js';
import { record, RULES } from './record.js';
import { block, deletePosts, publish } from './wordpress-posts.js';
import { read } from './wordpress-visitor.js';

export const SMALL_TREE = { shape: 'tree', rows: '3' };

/** A won game on a small tree. Each number gives another, and a higher one is slower. */
export function wonReplay(number) {
  const options = { ...SMALL_TREE, seed: `entry ${number}` };
  const clicks = clicksToSolve(RULES.tree.snapshot(RULES.tree.create(options)).puzzle);
  const next = (_, index) => ({
    wait: index ? 1 : 10_000 + 1000 * number,
    command: { type: 'rotate', turn: 'cw', ...clicks[index] },
  });
  return record('tree', options, next).text;
}

export const entryOf = (number, fields) => ({
  name: `Player ${number}`,
  email: `player${number}@example.org`,
  replay: wonReplay(number),
  ...fields,
});

export const contestBlock = (attributes, game = SMALL_TREE) =>
  block('tinsel-arcade/tinsel-leaderboard', block('tinsel-arcade/xmas-tree-puzzle', '', game), {
    contest: '1',
    ...attributes,
  });

export const contestShortcodes = (attributes = '', game = '') =>
  `[xmas-tree-puzzle id="easter" rows="3" ${game}]Well done[/xmas-tree-puzzle]\n[tinsel-leaderboard for="easter" ${attributes}]Our terms[/tinsel-leaderboard]`;

/** The attributes of each element of that name in a page's text. */
export const attributesIn = (page, tag) =>
  [...page.matchAll(new RegExp(`<${tag} ([^>]*)>`, 'g'))].map(([, text]) =>
    Object.fromEntries([...text.matchAll(/([\w-]+)="(.*?)"/g)].map(([, name, value]) => [name, value])),
  );

/** What a visitor can do at a contest's address. */
export function contestAt(origin, path) {
  const post = (fields) => fetch(origin + path, { method: 'POST', body: new URLSearchParams(fields) });
  const list = async () => (await fetch(origin + path)).json();
  return {
    path,
    post,
    list,
    names: async () => (await list()).entries.map(({ name }) => name),
    /** Gives `shown`, `pending`, or a refusal's status and code. */
    async send(fields) {
      const response = await post(fields);
      const { code, message, pending } = await response.json();
      if (response.ok && !code) return pending ? 'pending' : 'shown';
      return message ? `${response.status} ${code}` : 'no message';
    },
  };
}

export async function contestsOf({ url }, id) {
  const leaderboards = attributesIn(await read(`${url}/?p=${id}`), 'tinsel-leaderboard');
  return leaderboards.map((attributes) => ({ id, attributes, ...contestAt(url, attributes.src) }));
}

export async function publishContest(wordpress, content, fields) {
  const { id } = await publish(wordpress, content, { title: 'Easter contest', ...fields });
  return (await contestsOf(wordpress, id))[0];
}

export const storedEntries = (wordpress) =>
  wordpress.php(
    `return $GLOBALS['wpdb']->get_results('SELECT * FROM wp_tinsel_arcade_entries ORDER BY id');`,
  );

export const deleteContests = (wordpress) =>
  wordpress.php(
    `foreach (['contests', 'entries'] as $table) { $GLOBALS['wpdb']->query("DELETE FROM wp_tinsel_arcade_$table"); }`,
  );

export async function clearContests(wordpress) {
  wordpress.setPlugin('stand-in');
  await deletePosts(wordpress);
  await deleteContests(wordpress);
}

export const setLimits = (wordpress, limits) =>
  wordpress.setPlugin(
    'stand-in',
    `add_filter('tinsel_arcade_entry_limits', fn($limits) => json_decode('${JSON.stringify(limits)}', true) + $limits);`,
  );
