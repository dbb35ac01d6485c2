// The files of the WordPress plugin that follow from the custom-elements manifest.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { GAME_TAGS } from './elements.js';
import { NAMED_GOALS, SHAPES } from './keywords.js';
import { elementsIn, keywordsOf } from './manifest.js';

const PLUGIN = 'integrations/wordpress/tinsel-arcade';

/** What an author can't set at all. */
const WITHHELD = [
  // It would take the keys from the rest of the site's page.
  'keys',
  // The plugin points it at its own copy of the embed page.
  'share-url',
];

/** What only a shortcode sets, so that a block's sidebar stays short. */
const NOT_IN_SIDEBAR = {
  all: [
    ...['autoplay', 'replay', 'controls', 'music-src', 'storage', 'loading'],
    ...['name', 'required', 'entry-url', 'rival', 'rival-name'],
  ],
  'xmas-tree-puzzle': ['time-zone', 'wrap', 'puzzle'],
  'tetris-board': ['time-zone'],
  'tetris-match': ['time-zone'],
  'tetris-diagram': ['page', 'rows'],
  // Its Door blocks give the number of doors.
  'tinsel-calendar': ['doors', 'seed'],
};

/** Where the sidebar can do better than a property's type suggests. */
const CONTROLS = {
  shape: { kind: 'choice', choices: [...SHAPES, '7x7'] },
  rows: { kind: 'choice', choices: ['', '5', '7', '9', '11', '13', '19'] },
  level: { kind: 'choice', choices: ['', '3', '5', '8', '10'] },
  goal: { kind: 'choice', choices: ['', ...NAMED_GOALS, 'lines-1', 'lines-2', 'lines-4', 'lines-10'] },
  streak: { kind: 'choice', choices: ['', '2', '3', '5', '10', '20'] },
  skill: { kind: 'choice', choices: ['', '1', '2', '3', '4', '5'] },
  wins: { kind: 'choice', choices: ['', '2', '3', '5'] },
  fumen: { kind: 'lines' },
  starts: { kind: 'date' },
  today: { kind: 'date' },
};

/** These files, and all of ours that they import. */
function sourcesOf(...entries) {
  const found = new Set(entries);
  for (const path of found)
    for (const [, file] of readFileSync(path, 'utf8').matchAll(/(?:from|import) '(\.[^'?]+)/g))
      found.add(posix.join(path, '..', file.replace(/\.js$/, '.ts')));
  return [...found];
}

/** The plugin directory wants the source of minified code, and the tools that made it. */
export const PLUGIN_SOURCE = [
  'src',
  'demo/embed.html',
  ...sourcesOf('demo/embed/main.ts', 'demo/desk/script.ts').filter((path) => path.startsWith('demo/')),
  'scripts/build',
  'scripts/build.js',
  'package.json',
  'tsconfig.json',
  'LICENSE',
];

/** Its block has an editor of its own, and names all its attributes itself. */
const LEADERBOARD = 'tinsel-leaderboard';

const blockPath = (tag) => `blocks/${tag}/block.json`;
const takesRows = ({ type }) => type.text.includes('string[]');

function controlOf(attribute) {
  const keywords = keywordsOf(attribute);
  if (keywords) return { kind: 'choice', choices: ['', ...keywords] };
  if (attribute.type.text.startsWith('boolean')) return { kind: 'switch' };
  return { kind: takesRows(attribute) ? 'lines' : 'text' };
}

function sidebarOf({ tagName, attributes }) {
  const leftOut = [...WITHHELD, ...NOT_IN_SIDEBAR.all, ...(NOT_IN_SIDEBAR[tagName] ?? [])];
  return Object.fromEntries(
    attributes
      .filter(({ name }) => !leftOut.includes(name))
      .map((attribute) => [attribute.name, CONTROLS[attribute.name] ?? controlOf(attribute)]),
  );
}

/** A block's own file has only the attributes that the sidebar's controls don't imply. */
function blockOf(element) {
  const block = JSON.parse(readFileSync(`${PLUGIN}/${blockPath(element.tagName)}`, 'utf8'));
  const implied = Object.entries(sidebarOf(element)).map(([name, { kind }]) => [
    name,
    { type: kind === 'switch' ? 'boolean' : 'string' },
  ]);
  return { ...block, attributes: { ...Object.fromEntries(implied), ...block.attributes } };
}

function phpOf(elements) {
  const list = (names) => `[${[...new Set(names)].map((name) => `'${name}'`).join(', ')}]`;
  const namesOf = (attributes) =>
    attributes.map(({ name }) => name).filter((name) => !WITHHELD.includes(name));
  const rows = elements.map(({ tagName, attributes }) => `    '${tagName}' => ${list(namesOf(attributes))},`);
  const pictures = namesOf(elements.flatMap(({ attributes }) => attributes.filter(takesRows)));
  return `<?php
// Generated from the elements' classes.

namespace TinselArcade;

defined('ABSPATH') || exit;

const GAMES = ${list(GAME_TAGS.filter((tag) => elements.some(({ tagName }) => tagName === tag)))};
const ATTRIBUTES = [
${rows.join('\n')}
];
const DRAWN_IN_ROWS = ${list(['shape', ...pictures])};
`;
}

/** package.json is the one place that has the version. */
function withVersion(path) {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  return readFileSync(`${PLUGIN}/${path}`, 'utf8').replace('{version}', version);
}

/** Each file by its path in the plugin. An element is in the plugin once it has a block. */
export function pluginFiles(manifest) {
  const elements = elementsIn(manifest).filter(({ tagName }) =>
    existsSync(`${PLUGIN}/${blockPath(tagName)}`),
  );
  const json = (value) => JSON.stringify(value, null, 2);
  const plain = elements.filter(({ tagName }) => tagName !== LEADERBOARD);
  const sidebars = Object.fromEntries(plain.map((element) => [element.tagName, sidebarOf(element)]));
  return {
    'tinsel-arcade.php': withVersion('tinsel-arcade.php'),
    'readme.txt': withVersion('readme.txt'),
    'attributes.php': phpOf(elements),
    'sidebars.js': `// Generated from the elements' classes.\nwindow.tinselArcadeSidebars = ${json(sidebars)};\n`,
    ...Object.fromEntries(plain.map((element) => [blockPath(element.tagName), json(blockOf(element))])),
  };
}
