// dist/modules: the loader, and the files that it fetches.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { compile, LANGUAGES } from './bundles.js';
import { retryChunks } from './chunks.js';
import { GAME_TAGS, TAGS } from './elements.js';
import { SCENE_FILES, scenesApart } from './scenes.js';
import { minifyStyles } from './minify-templates.js';
import { copyForEachUser, ownCopies } from './own-copies.js';
import { sharedFile } from './shared-file.js';
import { LIT, litApart } from './shared-lit.js';

/** The calendar's usual entry holds the games, which the loader fetches by themselves. */
const entryOf = (tag) => [tag, tag === 'tinsel-calendar' ? 'src/loader/calendar.ts' : `src/${tag}.ts`];
const GAMES = Object.fromEntries(GAME_TAGS.map(entryOf));
/** Built apart from the games, since a file shared with them would make every game's first download larger. */
const LONERS = Object.fromEntries(TAGS.filter((tag) => !GAME_TAGS.includes(tag)).map(entryOf));
/** Several chunks use each of these, and no first move does. */
const SMALL_HELPERS = /\/(files|basics|compare-saves|import-error|notation|contour)\.js$/;
/** Chromium then compiles the whole file while it is still arriving, and not each function when it is first called. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad';
/** The licences are beside the files, and the loader names them. */
const BANNER = '/*! tinsel-arcade, MIT. See LICENSES.txt for the libraries in these files. */';

async function modulesOf(entry, { plugins = [], groups, ...options } = {}) {
  const names = '[name]-[hash].js';
  return compile({
    lib: { entry, formats: ['es'] },
    plugins: [...plugins, retryChunks()],
    input: { preserveEntrySignatures: 'allow-extension' },
    output: {
      minify: true,
      comments: false,
      entryFileNames: names,
      chunkFileNames: names,
      ...(groups && { codeSplitting: { groups, includeDependenciesRecursively: false } }),
      ...options.output,
    },
    define: options.define,
  });
}

/** Lines for a page's head. With them, the browser asks for an element's files beside the loader, and not after it. */
function preloadsFor(files) {
  const links = files.map((file) => `<link rel="modulepreload" href="/modules/${file}">\n`);
  return `<script type="module" src="/modules/loader.js"></script>\n${links.join('')}`;
}

export async function* loaderModules() {
  const files = [];
  for (const [name, path] of Object.entries(SCENE_FILES)) files.push(...(await modulesOf({ [name]: path })));
  const scenes = Object.fromEntries(files.map(({ name, fileName }) => [name, fileName]));
  const [lit] = await modulesOf(LIT);
  files.push(lit);
  const apart = [scenesApart(scenes), litApart(lit.fileName), copyForEachUser(SMALL_HELPERS)];
  const { plugin, group } = sharedFile('games', GAMES);
  const solver = ownCopies(
    '/tetris-board/exercise/',
    /\/(engine\/tetris\/robot\/|engine\/thought|browser\/thinker)/,
  );
  files.push(...(await modulesOf(GAMES, { plugins: [plugin, solver, ...apart], groups: [group] })));
  for (const [name, path] of Object.entries(LONERS)) {
    // The match has several chunks, and what two of them use must come with its first file.
    const own = name === 'tetris-match' ? sharedFile(name, { [name]: path }) : undefined;
    const options = { plugins: [...apart, own?.plugin], groups: own && [own.group] };
    files.push(...(await modulesOf({ [name]: path }, options)));
  }
  for (const name of LANGUAGES) files.push(...(await modulesOf({ [name]: `src/locales/${name}.ts` })));

  const filesOf = (name) => {
    const { fileName, imports } = files.find((file) => file.isEntry && file.name === name);
    return [name, [...imports.map((file) => basename(file)), fileName]];
  };
  const built = {
    tags: Object.fromEntries(Object.keys({ ...GAMES, ...LONERS }).map(filesOf)),
    languages: Object.fromEntries(LANGUAGES.map(filesOf)),
    scenes,
    // The games were built first, so these are theirs.
    chunks: Object.fromEntries(
      ['other-bodies', 'exercise', 'greeting'].map((name) => [
        name,
        files.find((file) => file.name === name).fileName,
      ]),
    ),
  };
  const styles = minifyStyles(readFileSync('src/placeholder.css'));
  const [loader] = await modulesOf('src/loader/index.ts', {
    define: { BUILT_FILES: JSON.stringify(built), PLACEHOLDER_STYLES: JSON.stringify(styles) },
  });
  const firstFiles = Object.values(built.tags).flat();
  for (const { fileName, code } of files)
    yield [fileName, firstFiles.includes(fileName) ? `${COMPILE_AT_ONCE}\n${code}` : code];
  for (const [tag, own] of Object.entries(built.tags)) {
    const more = tag === 'tinsel-calendar' ? built.tags['xmas-tree-puzzle'] : [];
    const scene = /diagram|leaderboard/.test(tag) ? [] : [scenes.winter];
    yield [`preload/${tag}.html`, preloadsFor([...new Set([...own, ...more, ...scene])])];
  }
  yield ['loader.js', `${BANNER}\n${loader.code}`];
}
