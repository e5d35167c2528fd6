import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from '../../scripts/browsers.js';
import { firstPages, shakeSvelte } from './plugins/first-level.ts';
import { words } from './plugins/words.ts';

/**
 * All that the way to the first level imports goes into one file. Left alone it makes dozens, which
 * compress badly and whose headers come to a quarter of their weight.
 */
const FIRST_LEVEL =
  /routes[\\/](campaign[\\/]\[level\][\\/])?\+|hooks\.client|root\.js|client[\\/]client/;
const groups = [
  { name: 'game', test: FIRST_LEVEL },
  {
    name: 'parts',
    test: /node_modules|protocol|lib[\\/](kit[\\/][^\\/]+$|common[\\/](page|players))/,
    minShareCount: 2,
  },
];

/** Svelte does not say so of its runtime, so the first level would get what any page uses of it. */
const treeshake = {
  moduleSideEffects: [{ test: /svelte[\\/]src[\\/]internal[\\/]client[\\/]/, sideEffects: false }],
};

export default defineConfig({
  plugins: [sveltekit(), words(), firstPages(FIRST_LEVEL), shakeSvelte()],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    // The list of what every other page imports would come with the first level.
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
