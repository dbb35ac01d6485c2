// An ESLint rule against import cycles. Type-only imports count, since they tie files together just as much.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const known = new Map();

function importsIn(path, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({ path: resolve(dirname(path), fileName.replace(/\.js$/, '.ts')), pos }));
}

function importsOf(path) {
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (known.get(path)?.text !== text) known.set(path, { text, imports: importsIn(path, text) });
  return known.get(path).imports;
}

/** The files through which `from` imports `goal`, if it does. */
function routeTo(goal, from, seen) {
  if (from === goal) return [goal];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const { path } of importsOf(from)) {
    const route = routeTo(goal, path, seen);
    if (route) return [from, ...route];
  }
  return undefined;
}

export const noCycle = {
  create: ({ filename, sourceCode, report, cwd }) => ({
    Program() {
      const seen = new Set();
      for (const { path, pos } of importsIn(filename, sourceCode.text)) {
        const route = routeTo(filename, path, seen)?.map((step) => relative(cwd, step));
        if (route)
          report({ loc: sourceCode.getLocFromIndex(pos), message: `Import cycle: ${route.join(' → ')}` });
      }
    },
  }),
};
