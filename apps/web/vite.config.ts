import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from '../../scripts/browsers.js';
import { FIRST_LEVEL, groups } from './plugins/chunks.ts';
import { firstPages, shakeSvelte } from './plugins/first-level.ts';
import { listPages } from './plugins/pages.ts';

import { words } from './plugins/words.ts';

/**
 * Marks Svelte's runtime as free of side effects. Otherwise the first level would get every part of
 * it that any page uses.
 */
const treeshake = {
  moduleSideEffects: [{ test: /svelte[\\/]src[\\/]internal[\\/]client[\\/]/, sideEffects: false }],
};

export default defineConfig({
  plugins: [sveltekit(), words(), firstPages(FIRST_LEVEL), shakeSvelte(), listPages()],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    // The list of what every page imports would come with the first level. The server has it instead.
    modulePreload: false,
  },
  environments: {
    client: { build: { rolldownOptions: { treeshake, output: { codeSplitting: { groups } } } } },
  },
  server: {
    host: '127.0.0.1',
    // The Host header passes through unchanged, so the server's Origin check holds.
    proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true } },
  },
});
