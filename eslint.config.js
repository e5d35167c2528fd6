import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';
import { floor } from './scripts/browser-floor.js';

/**
 * Keeps imports running one way.
 * @param {string} folder
 * @param {string[]} group what files in that folder may not import
 * @returns {import('eslint').Linter.Config}
 */
const forbid = (folder, group) => ({
  files: [`${folder}/**`],
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
});

const browserSide = ['@raiders/client', '@raiders/web'];
const serverSide = ['@raiders/server', 'node:*'];

const SERVER = 'apps/server/src';
/** The server's folders, lowest first. Every other folder is a way to play. */
const LAYERS = [
  ...['generated', 'ops', 'db', 'backups', 'http', 'live'],
  ...['accounts', 'friends', 'matches', 'leaderboards', 'ratings', 'awards'],
  ...['lifecycle', 'profiles', 'moderation'],
];
const waysToPlay = readdirSync(new URL(SERVER, import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && ![...LAYERS, 'commands'].includes(entry.name))
  .map(({ name }) => name);

/**
 * A folder imports only from the layers below it, so no circle can form.
 * @param {string} folder
 */
function layered(folder) {
  const isLayer = LAYERS.includes(folder);
  const above = isLayer ? LAYERS.slice(LAYERS.indexOf(folder) + 1) : [];
  const folders = [...above, ...waysToPlay, 'commands'].filter((other) => other !== folder);
  const wiring = ['app', 'serve', ...(isLayer ? ['mode'] : [])];
  return forbid(`${SERVER}/${folder}`, [
    ...browserSide,
    ...folders.map((other) => `**/../${other}/**`),
    ...wiring.map((file) => `**/../${file}.ts`),
  ]);
}

/** The same for all files, since a change of extensions reloads every project. */
const typed = { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } };

export default defineConfig(
  { ignores: ['dist', 'data', 'test-results', '**/.svelte-kit', 'apps/server/src/generated'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    rules: {
      // The type checkers know the globals of each file.
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // The app is always served from the root of its host.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['apps/server/src/**/*.ts', 'packages/client/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    languageOptions: typed,
    rules: { '@typescript-eslint/no-floating-promises': 'error' },
  },
  {
    files: ['packages/engine/src/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  forbid('packages/engine/src', ['@raiders/*', 'node:*']),
  forbid('packages/protocol/src', [...browserSide, ...serverSide]),
  forbid('packages/client/src', ['@raiders/web', ...serverSide]),
  forbid('apps/web/src', serverSide),
  forbid('apps/web/src/lib/board', [...serverSide, '@raiders/client', '@raiders/protocol']),
  forbid(SERVER, browserSide),
  [...LAYERS, ...waysToPlay].map(layered),

  // All that reaches a browser must run in the oldest that the game supports.
  {
    files: ['apps/web/src/**/*.{ts,svelte}', 'packages/*/src/**/*.ts'],
    ignores: ['**/*.test.ts', '**/*.css/*'],
    plugins: { floor },
    languageOptions: typed,
    rules: {
      'floor/functions': 'error',
      // The build lowers all other syntax.
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal:matches([regex.pattern=/\\(\\?(<[=!]|[ims-]+:)/], [regex.flags=/v/])',
          message: 'Safari 15 has no lookbehind, no inline flags and no v flag.',
        },
      ],
    },
  },
  { files: ['apps/web/src/**/*.css'], plugins: { floor }, processor: 'floor/stylesheet' },
  { files: ['apps/web/src/**/*.svelte'], plugins: { floor }, rules: { 'floor/css': 'error' } },
);
