import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const GAMES = ['simon', 'memory', 'clicky', 'reflex'];
const PURE_GAME_FILES = 'src/games/*/{rules,beat-rules,options,opponent,tiles,draw}.ts';

const forbid = (regex, message) => ({ 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] });

export default defineConfig(
  globalIgnores(['dist', 'lib', 'site', 'reports', '.cache']),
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
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },

  // The layers of docs/architecture.md.
  { files: ['src/{shell,cards,decks,sound,theme,locales}/**'], rules: forbid('/games/', 'Shared code knows no game.') },
  { files: ['src/core/**'], rules: forbid('^(?!\\./)', 'core/ imports nothing else.') },
  ...GAMES.map((game) => ({
    files: [`src/games/${game}/**`],
    rules: forbid(`/(${GAMES.filter((other) => other !== game).join('|')})/`, 'No game imports another.'),
  })),
  {
    files: [PURE_GAME_FILES],
    rules: {
      ...forbid('^(?!\\.\\./\\.\\./core/|\\./(rules|options|tiles)\\.js)', 'Rules import only core/ and other rules.'),
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'setTimeout', 'localStorage'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
