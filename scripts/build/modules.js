// dist/modules: the loader, and the files that it fetches.
import { readFileSync } from 'node:fs';
import { compile, LANGUAGES } from './bundles.js';
import { retryChunks } from './chunks.js';
import { GAME_TAGS, TAGS } from './elements.js';
import { SCENE_FILES, scenesApart } from './scenes.js';
import { minifyStyles } from './minify-templates.js';
import { ownCopies } from './own-copies.js';
import { sharedFile } from './shared-file.js';

/** The calendar's usual entry holds the games, which the loader fetches by themselves. */
const entryOf = (tag) => [tag, tag === 'tinsel-calendar' ? 'src/loader/calendar.ts' : `src/${tag}.ts`];
const GAMES = Object.fromEntries(GAME_TAGS.map(entryOf));
/** Built apart from the games, since a file shared with them would make every game's first download larger. */
const LONERS = Object.fromEntries(TAGS.filter((tag) => !GAME_TAGS.includes(tag)).map(entryOf));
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

export async function* loaderModules() {
  const files = [];
  for (const [name, path] of Object.entries(SCENE_FILES)) files.push(...(await modulesOf({ [name]: path })));
  const scenes = Object.fromEntries(files.map(({ name, fileName }) => [name, fileName]));
  const { plugin, group } = sharedFile('games', GAMES);
  const solver = ownCopies(
    '/tetris-board/exercise/',
    /\/(engine\/tetris\/robot\/|engine\/thought|browser\/thinker)/,
  );
  files.push(
    ...(await modulesOf(GAMES, { plugins: [plugin, solver, scenesApart(scenes)], groups: [group] })),
  );
  for (const [name, path] of Object.entries(LONERS)) {
    // The match has several chunks, and what two of them use must come with its first file.
    const own = name === 'tetris-match' ? sharedFile(name, { [name]: path }) : undefined;
    const options = { plugins: [scenesApart(scenes), own?.plugin], groups: own && [own.group] };
    files.push(...(await modulesOf({ [name]: path }, options)));
  }
  for (const name of LANGUAGES) files.push(...(await modulesOf({ [name]: `src/locales/${name}.ts` })));

  const filesOf = (name) => {
    const { fileName, imports } = files.find((file) => file.isEntry && file.name === name);
    return [name, [...imports, fileName]];
  };
  const built = {
    tags: Object.fromEntries(Object.keys({ ...GAMES, ...LONERS }).map(filesOf)),
    languages: Object.fromEntries(LANGUAGES.map(filesOf)),
    scenes,
  };
  const styles = minifyStyles(readFileSync('src/placeholder.css'));
  const [loader] = await modulesOf('src/loader/index.ts', {
    define: { BUILT_FILES: JSON.stringify(built), PLACEHOLDER_STYLES: JSON.stringify(styles) },
  });
  for (const { fileName, code } of files) yield [fileName, code];
  yield ['loader.js', `${BANNER}\n${loader.code}`];
}
