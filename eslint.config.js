import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { browserFloor } from './scripts/lint/browser-floor.js';

const TREE = ['**/tree/**', '**/xmas-tree-puzzle/**'];
const TETRIS = ['**/tetris/**', '**/tetris-board/**', '**/tetris-match/**'];
const COMPONENTS = ['**/components/**'];
const SHELL = ['**/shell/**', 'lit', 'lit/*'];
const BROWSER = ['**/browser/**'];
const SCENES = ['**/scenes/**'];

function forbidImports(files, group) {
  const message =
    'Imports point from components to shell to scenes to browser to engine, and never from one game to the other.';
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

export const noCycles = {
  files: ['src/**/*.ts', 'demo/**/*.ts'],
  plugins: { 'import-x': importX },
  settings: {
    'import-x/extensions': ['.ts'],
    'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
  },
  // An import of types ties two files together just as much.
  rules: { 'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }] },
};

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
  {
    files: ['**/*.jsx'],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
  },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  { files: ['*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts', 'demo/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked, lit['flat/recommended'], wc['flat/recommended']],
    plugins: { local: { rules: { 'browser-floor': browserFloor } } },
    languageOptions: { parserOptions: { projectService: true } },
    settings: { wc: { elementBaseClasses: ['LitElement', 'ArcadeElement', 'GameElement'] } },
    rules: {
      'local/browser-floor': 'error',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/explicit-module-boundary-types': ['error', { allowTypedFunctionExpressions: true }],
    },
  },
  noCycles,
  // The kiosk's launcher starts Chromium.
  { files: ['demo/kiosk/lockdown.ts'], rules: { 'local/browser-floor': 'off' } },
  forbidImports(['src/engine/**'], [...COMPONENTS, ...SHELL, ...SCENES, ...BROWSER, ...TREE, ...TETRIS]),
  forbidImports(['src/engine/match/**'], [...COMPONENTS, ...SHELL, ...SCENES, ...BROWSER, ...TREE]),
  forbidImports(['src/engine/index.ts', 'src/engine/contest/**'], [...COMPONENTS, ...SHELL, ...BROWSER]),
  forbidImports(['src/browser/**'], [...COMPONENTS, ...SHELL, ...SCENES, ...TREE, ...TETRIS]),
  forbidImports(['src/scenes/**'], [...COMPONENTS, ...SHELL, ...TREE, ...TETRIS]),
  forbidImports(['src/shell/**'], [...COMPONENTS, ...TREE, ...TETRIS]),
  forbidImports(['src/components/xmas-tree-puzzle/**'], TETRIS),
  forbidImports(['src/components/tetris-board/**'], [...TREE, '**/match/**', '**/tetris-match/**']),
  forbidImports(['src/components/tetris-match/**'], TREE),
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
