// The self-contained classic scripts.
import { build } from 'vite';
import { SCRIPT_TARGETS } from './floor.js';
import { minifyTemplates } from './minify-templates.js';

export const LANGUAGES = ['de', 'es', 'fr', 'ja', 'zh'];

export const BANNER =
  '/*! tinsel-arcade, MIT. Bundles Lit (BSD-3-Clause), RxJS (Apache-2.0), idb (ISC), Valibot or tetris-fumen (MIT): see LICENSES.txt. */';

/** Bundles one entry and returns its code. Terser makes it a little smaller, and takes much longer. */
export async function bundle(entry, { name = 'TinselArcade', plugins = [], minify = 'oxc' } = {}) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [minifyTemplates(), ...plugins],
    // `es2015` picks the build of RxJS that has real classes.
    resolve: { conditions: ['es2015', 'module', 'browser', 'production'] },
    build: {
      write: false,
      target: SCRIPT_TARGETS,
      minify,
      terserOptions: { compress: { passes: 2 }, format: { comments: false } },
      lib: { entry, name, formats: ['iife'] },
      // Several of our scripts can share a page, and each adds to the one global.
      rolldownOptions: { checks: { pluginTimings: false }, output: { extend: true } },
    },
  });
  return output[0].code;
}

/** Only ASCII, so that the script reads the same on a page in any encoding. */
export function asAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export async function* classicScripts() {
  const games = {
    'tinsel-arcade': 'index',
    'xmas-tree-puzzle': 'xmas-tree-puzzle',
    'tetris-board': 'tetris-board',
    'tinsel-calendar': 'tinsel-calendar',
    'tetris-diagram': 'tetris-diagram',
  };
  for (const [name, entry] of Object.entries(games)) {
    const minify = /calendar|diagram/.test(name) ? 'oxc' : 'terser';
    yield [`${name}.js`, `${BANNER}\n${asAscii(await bundle(`src/${entry}.ts`, { minify }))}`];
  }
  for (const language of LANGUAGES) {
    yield [`locales/${language}.js`, asAscii(await bundle(`src/locales/${language}.ts`))];
  }
}
