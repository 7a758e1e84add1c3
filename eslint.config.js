import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layersRule, rulesFiles } from './tools/layers.js';

const forbid = (regex, message) => ({ 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] });

export default defineConfig(
  globalIgnores(['**/dist', 'lib', 'site', 'reports', '.cache', 'src/generated']),
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { 'no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.ts'],
    extends: [
      typescript.configs.strict,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
      litA11y.configs.recommended,
    ],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },

  // The layers of docs/architecture.md.
  {
    files: ['src/**', 'server/src/**'],
    plugins: { playtag: { rules: { layers: layersRule } } },
    rules: { 'playtag/layers': 'error' },
  },
  { files: ['src/core/**'], rules: forbid('^[^.]', 'core/ uses no package.') },
  { files: ['src/games/**'], rules: forbid('^[^.]', 'A game gets Lit from the kit.') },
  {
    files: ['src/games/flash/{database,schedule}.ts', 'src/games/spell/difference.ts'],
    rules: forbid('^(?!(idb|ts-fsrs|diff)$)[^.]', 'These load on demand, and each may use its own library.'),
  },
  {
    files: rulesFiles(),
    rules: {
      ...forbid('^[^.]|/kit\\.js$', 'Rules use the half of the kit that has no DOM: kit/rules.js.'),
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'setTimeout', 'localStorage'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
