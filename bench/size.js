import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { minify } from 'vite';
import { firstFiles, SIZE_BUDGET } from '../scripts/build/budget.js';
import { bundle } from '../scripts/build/bundles.js';
import { SCENE_FILES } from '../scripts/build/scenes.js';
import { dropUnusedArt } from '../scripts/build/unused-art.js';
import { peerScript, report, round } from './measure.js';

const kilobytes = (code) => gzipSync(code, { level: 9 }).length / 1000;
const peer = kilobytes(await peerScript());

const weigh = (paths) => paths.reduce((sum, path) => sum + kilobytes(readFileSync(path)), 0);
for (const [tag, most] of Object.entries({ 'tetris-board': 65.2, 'xmas-tree-puzzle': 71.5 })) {
  const size = weigh(firstFiles(tag));
  const result = `${round(size)} kB, and react-tetris is ${round(peer)} kB`;
  report(`Before the first move, ${tag}`, result, `at most ${most} kB`, size <= most);
}
const lazy = weigh(firstFiles('nothing'));
report('A lazy game far off screen', `${round(lazy)} kB`, 'at most 3 kB', lazy <= 3);
for (const name of readdirSync('dist/modules').filter((file) => file.endsWith('.js')))
  report(`dist/modules/${name}`, `${round(weigh([`dist/modules/${name}`]))} kB`);
for (const path of Object.keys(SIZE_BUDGET)) {
  const size = weigh([path]);
  report(path, `${round(size)} kB`, path.includes('arcade') && 'under 100 kB', size < 100);
}

const onlyWinter = {
  name: 'only-winter',
  load: (id) =>
    id.endsWith('/winter.ts') || !Object.values(SCENE_FILES).some((path) => id.endsWith(path))
      ? null
      : 'export default {}',
};
for (const entry of ['index', 'xmas-tree-puzzle', 'tetris-board', 'tinsel-calendar']) {
  const weighWith = async (...plugins) =>
    kilobytes(await bundle(`src/${entry}.ts`, { plugins: [dropUnusedArt(entry), ...plugins] }));
  const cost = (await weighWith()) - (await weighWith(onlyWinter));
  report(`The other seasons, in ${entry}`, `${round(cost)} kB`, 'at most 12 kB', cost <= 12);
}

const GROUPS = {
  scenes: /src\/scenes/,
  libraries: /node_modules/,
  styles: /styles\.ts/,
  'English text': /english\.ts/,
  'tree engine': /engine\/tree/,
  'Tetris engine and robot': /engine\/tetris/,
  'pipeline and replays': /src\/engine/,
  'input, storage and audio': /src\/browser/,
  'tree element': /xmas-tree-puzzle/,
  'Tetris element': /tetris-board/,
  'the shared shell': /./,
};
const sources = {};
const sortModules = (_, output) => {
  for (const [id, { code }] of Object.entries(Object.values(output)[0].modules)) {
    const group = Object.keys(GROUPS).find((name) => GROUPS[name].test(id));
    sources[group] = `${sources[group] ?? ''}${code ?? ''}\n`;
  }
};
await bundle('src/index.ts', {
  plugins: [dropUnusedArt('index'), { name: 'sort-modules', generateBundle: sortModules }],
});
for (const group of Object.keys(GROUPS)) {
  const { code } = await minify('group.js', `(() => {${sources[group]}})()`, { compress: false });
  report(`${group}, gzipped alone`, `${round(kilobytes(code))} kB`);
}
