// The self-contained classic scripts.
import { build } from 'vite';
import { TAGS } from './elements.js';
import { SCRIPT_TARGETS } from './floor.js';
import { leanRxjs } from './lean-rxjs.js';
import { minifyTemplates } from './minify-templates.js';
import { includeChunks } from './chunks.js';
import { dropUnusedArt } from './unused-art.js';

export const LANGUAGES = ['de', 'es', 'fr', 'ja', 'zh'];

export const BANNER =
  '/*! tinsel-arcade, MIT. Bundles Lit (BSD-3-Clause), RxJS (Apache-2.0), idb (ISC), Valibot or tetris-fumen (MIT): see LICENSES.txt. */';

/** Runs Vite, and returns the files that it made. */
export async function compile({ lib, plugins, input, output, define }) {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [minifyTemplates(), leanRxjs(), ...plugins],
    define,
    // `es2015` picks the build of RxJS that has real classes.
    resolve: { conditions: ['es2015', 'module', 'browser', 'production'] },
    build: {
      write: false,
      target: SCRIPT_TARGETS,
      modulePreload: false,
      lib,
      rolldownOptions: { checks: { pluginTimings: false }, ...input, output },
    },
  });
  // A library gives a list, with one result for each format.
  return (lib ? result[0] : result).output;
}

/** Bundles one entry and returns its code. */
export async function bundle(entry, { name = 'TinselArcade', plugins = [] } = {}) {
  const [{ code }] = await compile({
    lib: { entry, name, formats: ['iife'] },
    plugins: [includeChunks(), ...plugins],
    // Several of our scripts can share a page, and each adds to the one global.
    output: { extend: true },
  });
  return code;
}

/** Only ASCII, so that the script reads the same on a page in any encoding. */
export function asAscii(code) {
  return code.replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export async function* classicScripts() {
  for (const [name, entry] of [['tinsel-arcade', 'index'], ...TAGS.map((tag) => [tag, tag])]) {
    yield [
      `${name}.js`,
      `${BANNER}\n${asAscii(await bundle(`src/${entry}.ts`, { plugins: [dropUnusedArt(entry)] }))}`,
    ];
  }
  for (const language of LANGUAGES) {
    yield [`locales/${language}.js`, asAscii(await bundle(`src/locales/${language}.ts`))];
  }
}
