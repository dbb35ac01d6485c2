import { readFileSync } from 'node:fs';

const BUNDLED = {
  lit: 'LICENSE',
  rxjs: 'LICENSE.txt',
  tslib: 'LICENSE.txt',
  idb: 'LICENSE',
  valibot: 'LICENSE.md',
  'tetris-fumen': 'LICENSE',
  fflate: 'LICENSE',
  papaparse: 'LICENSE',
  culori: 'LICENSE',
  '@noble/hashes': 'LICENSE',
};

/** Our licence and those of the libraries in the scripts, in full, to travel with every built copy. */
export function licences() {
  const texts = Object.entries(BUNDLED).map(([name, file]) => [
    name,
    readFileSync(`node_modules/${name}/${file}`, 'utf8'),
  ]);
  return [['tinsel-arcade', readFileSync('LICENSE', 'utf8')], ...texts]
    .map(([name, text]) => `==== ${name} ====\n\n${text.trim()}\n`)
    .join('\n');
}
