import { basename } from 'node:path';
import { sveltekit } from '@sveltejs/kit/vite';
import { dictionary } from '@zxcvbn-ts/language-common';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from '../../scripts/browsers.js';

/** Shared by other pages, and of no use on the way to the first level. */
const LATER =
  /typed|Field|Choice|PlayerLink|share\.ts|Standings|RacerBar|Miniature|^battle|^rivals|^race\.|teams|Emblem/;

const shared = (name: string, pattern: RegExp) => ({
  name,
  test: (id: string) => pattern.test(id) && !LATER.test(basename(id)),
  minShareCount: 2,
});

/**
 * What pages share goes into two files. Left alone it makes dozens, which compress badly and whose
 * headers come to a quarter of their weight.
 */
const groups = [
  shared('shell', /node_modules|lib[\\/](ui|session|sound)[\\/]/),
  shared(
    'game',
    /packages|lib[\\/](board|gems|play)[\\/]|Detour|Rays|Relic\.|Shelf|Shower|WithCampaign/,
  ),
];

/** Of those long enough to be allowed. The whole list would outweigh the game. */
const commonPasswords = dictionary['passwords-common']
  .filter((password) => password.length >= 8)
  .slice(0, 2000);

export default defineConfig({
  plugins: [sveltekit()],
  define: { COMMON_PASSWORDS: JSON.stringify(commonPasswords.join(' ')) },
  build: { target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version) },
  environments: {
    client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
  },
  server: {
    host: '127.0.0.1',
    // The Host header passes through unchanged, so the server's Origin check holds.
    proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true } },
  },
});
