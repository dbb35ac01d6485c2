// Under the loader, every element imports Lit from one file. Its directives are small, and each element keeps its own.

const ENTRY = 'src/loader/lit.ts';
const CORE =
  /\/(lit-html\/lit-html|lit-element\/lit-element|reactive-element\/(reactive-element|css-tag))\.js$/;

export const LIT = { lit: ENTRY };

/** A Vite plugin that points at the file that has been built from `LIT`. */
export function litApart(builtFile) {
  const external = { id: `./${builtFile}`, external: true };
  return {
    name: 'lit-apart',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (source === 'lit') return external;
      if (!/\/node_modules\/@?lit/.test(importer ?? '')) return null;
      return CORE.test((await this.resolve(source, importer)).id) ? external : null;
    },
  };
}
