import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noCycle } from './scripts/lint/no-cycle.js';

const TREE = ['**/tree/**', '**/xmas-tree-puzzle/**'];
const TETRIS = ['**/tetris/**', '**/tetris-board/**'];
const COMPONENTS = ['**/components/**', 'lit', 'lit/*'];
const BROWSER = ['**/browser/**'];

function forbidImports(files, group) {
  const message = 'Imports point from components to browser to engine, and never from one game to the other.';
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

export default ts.config(
  { ignores: ['dist', '.scratch'] },
  js.configs.recommended,
  {
    rules: {
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|unsafeHTML|unsafeSVG)$/]',
          message: 'Text stays text.',
        },
      ],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  { files: ['*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts', 'demo/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked, lit['flat/recommended'], wc['flat/recommended']],
    plugins: { local: { rules: { 'no-cycle': noCycle } } },
    languageOptions: { parserOptions: { projectService: true } },
    settings: { wc: { elementBaseClasses: ['LitElement', 'GameElement'] } },
    rules: {
      'local/no-cycle': 'error',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/explicit-module-boundary-types': ['error', { allowTypedFunctionExpressions: true }],
    },
  },
  forbidImports(['src/engine/**'], [...COMPONENTS, ...BROWSER, ...TREE, ...TETRIS]),
  forbidImports(['src/engine/index.ts'], [...COMPONENTS, ...BROWSER]),
  forbidImports(['src/browser/**'], [...COMPONENTS, ...TREE, ...TETRIS]),
  forbidImports(['src/components/shared/**'], [...TREE, ...TETRIS]),
  forbidImports(['src/components/xmas-tree-puzzle/**'], TETRIS),
  forbidImports(['src/components/tetris-board/**'], TREE),
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
