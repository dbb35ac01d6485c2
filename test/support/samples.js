import { readdirSync, readFileSync } from 'node:fs';

export const DOCS = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export function samplesIn(path) {
  return [...readFileSync(path, 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, kind, code]) => ({
    path,
    kind,
    code,
  }));
}
