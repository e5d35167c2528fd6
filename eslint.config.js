import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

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
const modes = ['campaign', 'daily', 'races', 'leaderboards', 'friends'].map(
  (name) => `**/${name}/*`,
);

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
    languageOptions: { parserOptions: { projectService: true } },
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
  forbid('apps/server/src', browserSide),
  forbid('apps/server/src/matches', [...browserSide, ...modes]),
);
