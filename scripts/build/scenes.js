// Under the loader each scene is one file that imports nothing, so it can be fetched beside any element's code.
import { basename } from 'node:path';
import { SCENES } from './keywords.js';

/** The source of each scene that is not built in, by its name. */
export const SCENE_FILES = Object.fromEntries(
  Object.keys(SCENES)
    .filter((name) => !SCENES[name].art.value)
    .map((name) => [name, `src/scenes/${name}.ts`]),
);

/** A Vite plugin that points the table of scenes at files that have been built already. */
export function scenesApart(builtFiles) {
  return {
    name: 'scenes-apart',
    enforce: 'pre',
    resolveId(path, importer, { kind }) {
      if (kind !== 'dynamic-import' || !importer.endsWith('/scenes/table.ts')) return null;
      return { id: `./${builtFiles[basename(path, '.js')]}`, external: true };
    },
  };
}
