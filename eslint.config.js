import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing.ts', '**/testing/**'];

const NODE = { regex: '^(node:|better-sqlite3$)', message: 'Only src/main runs on Node.' };
const ELECTRON = { regex: '^electron$', message: 'Only src/main and src/preload may use Electron.' };
const INTERFACE = { regex: '^(react|konva|zustand)', message: 'Only src/renderer draws the interface.' };

const folders = (names, allowTypeImports = false) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  allowTypeImports,
  message: 'Imports point towards src/core: see docs/architecture.md.',
});

const layer = (name, patterns) => ({
  files: [`src/${name}/**`],
  ignores: TESTS,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['out', 'dist', 'tmp', 'test-results']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 350],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  // Playwright reads a fixture's needs from its first parameter, which may be an empty pattern.
  { files: ['e2e/**'], rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/renderer/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['src/core/**'],
    ignores: TESTS,
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] },
  },
  layer('core', [NODE, ELECTRON, INTERFACE, folders(['inpage', 'main', 'preload', 'renderer'])]),
  layer('inpage', [NODE, ELECTRON, INTERFACE, folders(['main', 'preload', 'renderer'])]),
  layer('main', [
    INTERFACE,
    folders(['renderer']),
    { ...folders(['inpage'], true), regex: '^(\\.\\./)+inpage/[^?]*$' },
  ]),
  layer('preload', [NODE, INTERFACE, folders(['inpage', 'main', 'renderer'])]),
  layer('renderer', [NODE, ELECTRON, folders(['inpage', 'main'])]),
);
