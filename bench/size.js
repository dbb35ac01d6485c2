import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
import { bundle } from '../scripts/build/bundles.js';
import { peerScript, report, reportRatio, round } from './measure.js';

const kilobytes = (code) => gzipSync(code, { level: 9 }).length / 1000;
const peer = kilobytes(await peerScript());

for (const [name, most] of [
  ['tinsel-arcade', 1],
  ['xmas-tree-puzzle', 0.75],
  ['tetris-board', 0.75],
]) {
  reportRatio(
    `dist/${name}.js gzipped, beside react-tetris`,
    kilobytes(readFileSync(`dist/${name}.js`)),
    peer,
    'kB',
    most,
  );
}

const GROUPS = {
  libraries: /node_modules/,
  styles: /styles\.ts/,
  'English text': /english\.ts/,
  'tree engine': /engine\/tree/,
  'Tetris engine and robot': /engine\/tetris/,
  'pipeline and replays': /src\/engine/,
  'input, storage and audio': /src\/browser/,
  'tree element': /xmas-tree-puzzle/,
  'Tetris element': /tetris-board/,
  'shared controllers and views': /./,
};
const sources = {};
const sortModules = (_, output) => {
  for (const [id, { code }] of Object.entries(Object.values(output)[0].modules)) {
    const group = Object.keys(GROUPS).find((name) => GROUPS[name].test(id));
    sources[group] = `${sources[group] ?? ''}${code ?? ''}\n`;
  }
};
await bundle('src/index.ts', { plugins: [{ name: 'sort-modules', generateBundle: sortModules }] });
for (const group of Object.keys(GROUPS)) {
  const { code } = await minify(`(() => {${sources[group]}})()`, {
    compress: false,
    format: { comments: false },
  });
  report(`${group}, gzipped alone`, `${round(kilobytes(code))} kB`);
}
