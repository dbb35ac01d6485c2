// The plugin's zip, against what the plugin directory asks for and the games' languages.
import { strFromU8, unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';

const files = Object.fromEntries(
  Object.entries(unzipSync(readFileSync('dist/tinsel-arcade-wordpress.zip'))).map(([path, bytes]) => [
    path.replace('tinsel-arcade/', ''),
    strFromU8(bytes),
  ]),
);
const pathsLike = (pattern) => Object.keys(files).filter((path) => pattern.test(path));
const header = (name) => new RegExp(`${name}: (.*)`).exec(files['tinsel-arcade.php'])[1];

test('the Domain Path is there', () => {
  assert.notDeepEqual(pathsLike(new RegExp(`^${header('Domain Path').slice(1)}/`)), []);
});

test('the minified scripts come with their whole source, and the readme says where', () => {
  assert.match(files['readme.txt'], /`source\/`/);
  const sources = pathsLike(/^source\/(src|demo)\/.*\.ts$/);
  assert.ok(sources.includes('source/demo/embed/main.ts'));
  const imported = sources.flatMap((path) =>
    [...files[path].matchAll(/(?:from|import) '(\.[^']+)\.js'/g)].map(([, to]) =>
      posix.join(path, '..', `${to}.ts`),
    ),
  );
  assert.deepEqual(
    imported.filter((path) => !(path in files)),
    [],
  );
});

test('each of the games’ languages has all of the plugin’s words, and no others', () => {
  const inCode = pathsLike(/^(?!assets|source).*\.(php|js)$/).flatMap((path) =>
    [...files[path].matchAll(/__\(\s*'([^']+)',\s*'tinsel-arcade'/g)].map(([, words]) => words),
  );
  const inBlocks = pathsLike(/^blocks\//).flatMap((path) => {
    const { title, description, keywords = [] } = JSON.parse(files[path]);
    return [title, description, ...keywords];
  });
  const english = [...new Set([...inCode, ...inBlocks, header('Description')])].sort();
  for (const name of readdirSync('src/locales').filter((name) => /^\w\w\.ts$/.test(name))) {
    const { words } = JSON.parse(files[`languages/${name.replace('.ts', '.json')}`]);
    assert.deepEqual(Object.keys(words).sort(), english, name);
    for (const text of english) assert.deepEqual(words[text].match(/%./g), text.match(/%./g), text);
  }
});

test('the plugin has the package’s version', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.equal(header('Version'), version);
  assert.equal(/Stable tag: (.*)/.exec(files['readme.txt'])[1], version);
});
