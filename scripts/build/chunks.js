// Vite plugins for the chunks, which the source declares as `lazy(() => import('./file.js'))`.
import MagicString from 'magic-string';
import { basename } from 'node:path';
import { Visitor } from 'vite';

/** For a self-contained script: each chunk is there from the start. An inlined `import()` would still be a promise. */
export function includeChunks() {
  return {
    name: 'include-chunks',
    transform: {
      filter: { code: '/lazy.js' },
      handler(code) {
        const source = new MagicString(code);
        let localName;
        new Visitor({
          ImportSpecifier({ imported, local }) {
            if (imported.name === 'lazy') localName = local.name;
          },
          CallExpression: ({ callee, arguments: [importFile], start, end }) => {
            if (!localName || callee.name !== localName) return;
            const { type, source: path } = importFile.body ?? {};
            if (type !== 'ImportExpression' || path.type !== 'Literal')
              this.error("Declare a chunk as lazy(() => import('./file.js')).", start);
            source.appendLeft(0, `import chunk${start} from ${path.raw};`);
            source.update(start, end, `{ value: chunk${start} }`);
          },
        }).visit(this.parse(code));
        return { code: source.toString(), map: null };
      },
    },
  };
}

/**
 * For the loader. A browser may remember that an address has failed, so a chunk that fails is asked for by a new one
 * too. The source can't do that, since only the bundler knows what the chunk's file is called.
 */
export function retryChunks() {
  return {
    name: 'retry-chunks',
    renderChunk(code, { dynamicImports }) {
      if (!code.includes('import(')) return null;
      const source = new MagicString(code);
      const missed = new Set(dynamicImports.map((file) => `./${basename(file)}`));
      new Visitor({
        ImportExpression({ source: path, end }) {
          if (path.type !== 'Literal') return;
          missed.delete(path.value);
          source.appendLeft(end, `.catch(() => import(${path.raw} + '?' + Date.now()))`);
        },
      }).visit(this.parse(code));
      if (missed.size) this.error(`No import() was found for ${[...missed].join(', ')}.`);
      return { code: source.toString(), map: null };
    },
  };
}
