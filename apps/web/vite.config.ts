import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

/**
 * What pages share goes into two files. Left alone it makes dozens, which compress badly and whose
 * headers come to a quarter of their weight.
 */
const groups = [
  { name: 'shell', test: /node_modules|lib[\\/](ui|session|sound)[\\/]/, minShareCount: 2 },
  { name: 'game', test: /packages|lib[\\/](board|gems|play)[\\/]/, minShareCount: 2 },
];

export default defineConfig({
  plugins: [sveltekit()],
  environments: {
    client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
  },
  server: {
    host: '127.0.0.1',
    // The Host header passes through unchanged, so the server's Origin check holds.
    proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true } },
  },
});
