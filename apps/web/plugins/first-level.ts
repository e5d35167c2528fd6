// These keep the first level within its budget, which `npm run bench -- transfer` checks. If a
// release of SvelteKit changes the code that they look for, they do nothing and the game still works.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

/** What SvelteKit generates for a page that has no `+page.ts`. */
const ONLY_COMPONENT = /^export \{ default as component \} from "(.*)";$/;

/**
 * SvelteKit loads each page through a file of its own, even when all of the page's code is in a
 * chunk that has been loaded. That costs a round trip and 750 bytes of headers a page. This makes
 * the router import the pages that match `routes` directly.
 */
export const firstPages = (routes: RegExp): Plugin => ({
  name: 'first-pages',
  apply: 'build',
  transform: {
    filter: { id: /client-optimized[\\/]app\.js$/ },
    handler(code, id) {
      let imports = '';
      const router = code.replace(
        /\(\) => import\('(\.\/nodes\/(\d+))'\)/g,
        (lazy, path: string, index: string) => {
          const node = join(dirname(id), `${path}.js`);
          const [, page] = ONLY_COMPONENT.exec(readFileSync(node, 'utf8')) ?? [];
          if (!page || !routes.test(page)) return lazy;
          imports += `import page${index} from ${JSON.stringify(join(dirname(node), page))};\n`;
          return `async () => ({ component: page${index} })`;
        },
      );
      return { code: imports + router, map: null };
    },
  },
});

/**
 * SvelteKit's router destructures `import * as svelte`, which stops the bundler from dropping the
 * parts of Svelte that nothing uses. Reading the same names as properties lets it.
 */
export const shakeSvelte = (): Plugin => ({
  name: 'shake-svelte',
  apply: 'build',
  transform: {
    filter: { id: /kit[\\/]src[\\/]runtime[\\/]client[\\/]client\.js$/ },
    handler: (code) => ({
      code: code.replace(
        'const { onMount, tick } = svelte;',
        'const onMount = svelte.onMount, tick = svelte.tick;',
      ),
      map: null,
    }),
  },
});
