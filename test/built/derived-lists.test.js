// The lists that follow from the elements' classes, against those classes and against what was released.
import { strFromU8, unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MODE_NAMES } from '#lib/engine/tetris/modes.js';
import { TAGS } from '../../scripts/build/elements.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const namesOf = (items) => items.map(({ name }) => name).sort();
const missing = (wanted, found) => wanted.filter((name) => !found.includes(name));

const plugin = unzipSync(readFileSync('dist/tinsel-arcade-wordpress.zip'));
const pluginFile = (path) => strFromU8(plugin[`tinsel-arcade/${path}`]);
const declared = readJson('dist/custom-elements.json')
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => tagName);
const classes = Object.assign({}, ...(await Promise.all(TAGS.map((tag) => import(`tinsel-arcade/${tag}`)))));

test('every element is in the list of tags, and has a placeholder and a React component', async () => {
  const folders = readdirSync('src/components', { recursive: true }).filter((path) =>
    /^[^/]+\/element\.ts$/.test(path),
  );
  assert.deepEqual(folders.sort(), TAGS.map((tag) => `${tag}/element.ts`).sort());
  assert.deepEqual(missing(TAGS, readFileSync('dist/placeholder.css', 'utf8').split(/[^\w-]+/)), []);
  const entries = Object.keys(readJson('package.json').exports).filter((entry) =>
    entry.startsWith('./react'),
  );
  const modules = await Promise.all(entries.map((entry) => import(`tinsel-arcade${entry.slice(1)}`)));
  assert.deepEqual(modules.flatMap(Object.keys).sort(), namesOf(declared));
});

test('the manifest has just the attributes that each class observes', () => {
  for (const { name, attributes } of declared)
    assert.deepEqual(namesOf(attributes), [...classes[name].observedAttributes].sort(), name);
});

test('a class names each event that it documents, and no event is undocumented', () => {
  const documented = namesOf(declared.flatMap(({ events }) => events));
  for (const { name, events } of declared) {
    const named = Object.keys(classes[name].events);
    assert.deepEqual([missing(namesOf(events), named), missing(named, documented)], [[], []], name);
  }
});

test('a shortcode takes every attribute but keys and share-url', () => {
  for (const [, tag, list] of pluginFile('attributes.php').matchAll(/'([\w-]+)' => \[(.*)\]/g)) {
    const { attributes } = declared.find(({ tagName }) => tagName === tag);
    assert.deepEqual(list.match(/[\w-]+/g).sort(), missing(namesOf(attributes), ['keys', 'share-url']));
  }
});

test('the blocks keep the attributes that stored posts hold, with their types', () => {
  const brand = 'seed theme label logo background text accent';
  const switches = ['autostart', 'sound', 'music', 'practice', 'mirror'];
  const released = {
    'xmas-tree-puzzle': `${brand} greeting autostart sound music shape rows difficulty`,
    'tetris-board': `${brand} greeting autostart sound music mode rules level goal field queue hold target palette`,
    'tetris-diagram': 'fumen field palette theme label practice mirror',
    'tinsel-calendar': `${brand} starts time-zone today id`,
  };
  for (const [tag, names] of Object.entries(released)) {
    const { attributes } = JSON.parse(pluginFile(`blocks/${tag}/block.json`));
    for (const name of names.split(' '))
      assert.equal(attributes[name]?.type, switches.includes(name) ? 'boolean' : 'string', `${tag} ${name}`);
    assert.equal(attributes.shape?.default, tag === 'xmas-tree-puzzle' ? 'fir' : undefined);
  }
});

test('the block editor offers every mode, scene, theme and shape, in words that can be translated', () => {
  const sidebars = JSON.parse(/{.*}/s.exec(pluginFile('sidebars.js')));
  assert.deepEqual(sidebars['tetris-board'].mode.choices, ['', ...MODE_NAMES]);
  const { scene, theme, shape } = sidebars['xmas-tree-puzzle'];
  const offered = [...MODE_NAMES, ...scene.choices, ...theme.choices, ...shape.choices].filter((word) =>
    /^[a-z]/.test(word),
  );
  assert.deepEqual(missing(['party', 'auto', 'egg'], offered), []);
  assert.deepEqual(missing(offered, pluginFile('editor.js').match(/[\w-]+(?='?: __\()/g)), []);
});
