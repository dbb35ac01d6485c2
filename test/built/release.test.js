// What is built, against what is promised.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { firstFiles, LOADER_BUDGET, SIZE_BUDGET } from '../../scripts/build/budget.js';
import { LANGUAGES } from '../../scripts/build/bundles.js';
import { referenceOf } from '../../scripts/build/reference.js';

const read = (path) => readFileSync(path, 'utf8');

for (const [path, budget] of Object.entries(SIZE_BUDGET)) {
  test(`${path} is within its budget`, () => {
    const kilobytes = gzipSync(read(path), { level: 9 }).length / 1000;
    assert.ok(kilobytes <= budget, `It is ${kilobytes} kB, and the budget is ${budget} kB`);
  });
}

for (const [tag, budget] of Object.entries(LOADER_BUDGET)) {
  test(`what the loader fetches first for ${tag} is within its budget`, () => {
    const bytes = firstFiles(tag).reduce((sum, path) => sum + gzipSync(read(path), { level: 9 }).length, 0);
    assert.ok(bytes / 1000 <= budget, `It is ${bytes / 1000} kB, and the budget is ${budget} kB`);
  });
}

test('the entries export only what is public, and import in Node', async () => {
  const exported = async (entry) => Object.keys(await import(`tinsel-arcade${entry}`)).join(' ');
  assert.deepEqual(
    await Promise.all(
      ['', '/elements', '/tetris-board', '/xmas-tree-puzzle', '/engine', '/locales/ja'].map(exported),
    ),
    [
      'TetrisBoard XmasTreePuzzle addMessages',
      'TetrisBoard XmasTreePuzzle addMessages',
      'TetrisBoard addMessages',
      'XmasTreePuzzle addMessages',
      'GameError match rankEntries tetris tree verifyReplay',
      '',
    ],
  );
});

test('the reference is current, and names every CSS variable that the elements read', () => {
  const reference = read('docs/reference.md');
  assert.equal(reference, referenceOf(JSON.parse(read('dist/custom-elements.json'))), 'Run npm run docs');
  const variables = (text) => [...new Set(text.match(/--(tinsel|tree|tetris)-[\w-]+/g))].sort();
  assert.deepEqual(variables(read('dist/tinsel-arcade.js')), variables(reference));
});

test('every translation fills in the same values as the English', async () => {
  const lib = '../../dist/lib';
  const dictionaries = await Promise.all(
    readdirSync('dist/lib', { recursive: true })
      .filter((path) => path.endsWith('english.js'))
      .map((path) => import(`${lib}/${path}`)),
  );
  const english = Object.assign({}, ...dictionaries.flatMap(Object.values));
  const { registry } = await import(`${lib}/shell/i18n/messages.js`);
  const slots = (messages) =>
    Object.fromEntries(
      Object.entries(messages).map(([key, text]) => [key, (text.other ?? text).match(/{\w+}/g)?.sort()]),
    );
  for (const language of LANGUAGES) {
    await import(`tinsel-arcade/locales/${language}`);
    assert.deepEqual(slots(registry().dictionaries.get(language)), slots(english));
  }
});

test('each example in docs/engine.md prints what its comments say', () => {
  const examples = [...read('docs/engine.md').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.ok(examples.length >= 2);
  for (const code of examples) {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
      input: read('test/fixtures/replay-v1-tetris.txt'),
      encoding: 'utf8',
    });
    assert.deepEqual(
      printed.trim().split('\n'),
      [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => line),
    );
  }
});

test('every link between the docs leads somewhere', () => {
  for (const path of [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]) {
    for (const [, target] of read(path).matchAll(/\]\(([^)#:]+)(#[^)]*)?\)/g))
      read(new URL(target, new URL(`../../${path}`, import.meta.url)));
  }
});

test('each chunk imports only first files, and none of those holds what should come later', () => {
  const files = readdirSync('dist/modules').filter((name) => name.endsWith('.js'));
  const loader = read('dist/modules/loader.js');
  const importsOf = (name) =>
    [...read(`dist/modules/${name}`).matchAll(/(?:from|import)\s?"\.\/(.*?)"/g)].map(([, file]) => file);
  const imported = files.flatMap(importsOf);
  assert.ok(imported.length > 5);
  assert.deepEqual(
    imported.filter((name) => !loader.includes(name)),
    [],
  );
  const holders = (sign) =>
    files.filter((name) => read(`dist/modules/${name}`).includes(sign)).map((name) => name.slice(0, -12));
  assert.deepEqual(holders('litHtmlVersions'), ['lit']);
  // The match has its own copies of the shell's chunks.
  assert.deepEqual(['createObjectStore', '~standard', 'new AudioContext', 'writeText'].map(holders), [
    ['practice', 'storage', 'storage', 'tinsel-calendar'],
    ['practice', 'storage', 'storage', 'tinsel-calendar', 'tinsel-leaderboard'],
    ['audio'],
    ['dialogs', 'dialogs', 'tinsel-calendar'],
  ]);
});

test('no first file shows a text that only comes with a chunk', async () => {
  const later = [
    'shell/storage',
    'shell/ui/dialogs',
    'shell/race',
    'components/tetris-board/dialogs',
    'components/tetris-board/exercise',
    'components/xmas-tree-puzzle/dialogs',
  ];
  const dictionaries = await Promise.all(
    later.map((folder) => import(`../../dist/lib/${folder}/english.js`)),
  );
  const keys = dictionaries.flatMap(Object.values).flatMap(Object.keys);
  const seen = new Set();
  const visit = (url) => {
    if (seen.has(url.href)) return;
    seen.add(url.href);
    for (const [, path] of read(url).matchAll(/^import (?:[^;]*? from )?'(\..*?)'/gm))
      visit(new URL(path, url));
  };
  for (const entry of ['tinsel-calendar', 'tetris-diagram', 'tetris-match'])
    visit(new URL(`../../dist/lib/${entry}.js`, import.meta.url));
  const asked = [...seen].flatMap((href) =>
    [...read(new URL(href)).matchAll(/\bt\(([^,)]*)/g)].flatMap(
      ([, key]) => key.match(/(?<=')\w+(?=')/g) ?? [],
    ),
  );
  assert.ok(asked.includes('playAgain'));
  assert.deepEqual(
    asked.filter((key) => keys.includes(key)),
    [],
  );
});
