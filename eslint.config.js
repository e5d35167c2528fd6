import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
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

/** @param {string} path */
const foldersIn = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const SERVER = 'apps/server/src';
/** The server's folders, lowest first. Every other folder is a way to play. */
const SERVER_LAYERS = [
  ...['generated', 'ops', 'db', 'backups', 'http', 'live'],
  ...['accounts', 'friends', 'news', 'matches', 'heats', 'clubs', 'leaderboards', 'ratings'],
  ...['awards', 'lifecycle', 'profiles', 'moderation'],
];
const waysToPlay = foldersIn(SERVER).filter(
  (name) => ![...SERVER_LAYERS, 'commands'].includes(name),
);

/**
 * A folder imports only from the layers below it, so no circle can form.
 * @param {string} folder
 */
function serverLayer(folder) {
  const isLayer = SERVER_LAYERS.includes(folder);
  const above = isLayer ? SERVER_LAYERS.slice(SERVER_LAYERS.indexOf(folder) + 1) : [];
  const folders = [...above, ...waysToPlay, 'commands'].filter((other) => other !== folder);
  const wiring = ['app', 'serve', ...(isLayer ? ['mode'] : [])];
  return forbid(`${SERVER}/${folder}`, [
    ...browserSide,
    ...folders.map((other) => `**/../${other}/**`),
    ...wiring.map((file) => `**/../${file}.ts`),
  ]);
}

const WEB = 'apps/web/src/lib';
/** The web app's folders, lowest first. The features come above them all. */
const WEB_LAYERS = [
  ...['words', 'kit', 'board', 'session'],
  ...[
    'clubs',
    'pictures',
    'links',
    'medals',
    'ratings',
    'players',
    'games',
    'page',
    'news',
    'awards',
    'expedition',
    'friends',
    'leaderboards',
    'rooms',
  ].map((name) => `common/${name}`),
  'play',
];
const features = foldersIn(`${WEB}/features`).map((name) => `features/${name}`);
/** @type {Record<string, string[]>} */
const NOT_FOR_LAYER = {
  kit: ['@raiders/engine'],
  board: ['@raiders/client', '@raiders/protocol'],
};

/**
 * A layer imports only from those below it, and a feature from no other feature.
 * @param {string} folder
 */
function webLayer(folder) {
  const above = WEB_LAYERS.includes(folder) ? WEB_LAYERS.slice(WEB_LAYERS.indexOf(folder)) : [];
  const banned = [...above, ...features].filter((other) => other !== folder);
  return forbid(`${WEB}/${folder}`, [
    ...serverSide,
    ...(NOT_FOR_LAYER[folder] ?? []),
    ...banned.flatMap((other) => [`$lib/${other}/**`, `**/../${relativeName(other, folder)}/**`]),
  ]);
}

/**
 * How a relative import from `folder` would name `other`, after its leading `../`.
 * @param {string} other
 * @param {string} folder
 */
const relativeName = (other, folder) => posix.relative(folder, other).replaceAll('../', '');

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
  [...WEB_LAYERS, ...features].map(webLayer),
  forbid(SERVER, browserSide),
  [...SERVER_LAYERS, ...waysToPlay].map(serverLayer),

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
        {
          selector:
            'ObjectPattern.id[parent.init.name="t"], MemberExpression[object.name="t"][computed=true]',
          message: 'Write t.<section>, which is how the build knows to load that section.',
        },
      ],
    },
  },
  { files: ['apps/web/src/**/*.css'], plugins: { floor }, processor: 'floor/stylesheet' },
  { files: ['apps/web/src/**/*.svelte'], plugins: { floor }, rules: { 'floor/css': 'error' } },
);
