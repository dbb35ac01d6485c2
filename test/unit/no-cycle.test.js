import { Linter } from 'eslint';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import ts from 'typescript-eslint';
import { noCycle } from '../../scripts/lint/no-cycle.js';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: ts.parser },
  plugins: { local: { rules: { noCycle } } },
  rules: { 'local/noCycle': 'error' },
};
const lint = (code) => new Linter().verify(code, config, `${process.cwd()}/src/engine/errors.ts`);

test('lint finds a cycle that is made of types alone', () => {
  assert.match(
    lint("import type { Session } from './session.js';")[0].message,
    /session\.ts → .*errors\.ts$/,
  );
  assert.deepEqual(lint("import type { Random } from './random.js';"), []);
});
