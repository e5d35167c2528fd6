import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';

// From scripts/build.ts.
const { BUILD_NAME = 'dev', BUILD_FOLDER } = process.env;

const template = readFileSync(new URL('src/app.html', import.meta.url), 'utf8');

/**
 * Lets the template's own inline element through the policy. SvelteKit hashes only what it adds.
 * @param {'script' | 'style'} tag
 * @returns {`sha256-${string}`}
 */
function hashOf(tag) {
  const [, text = ''] = new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 's').exec(template) ?? [];
  return `sha256-${createHash('sha256').update(text).digest('base64')}`;
}

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true, discloseVersion: false },
  kit: {
    adapter: adapter({ pages: BUILD_FOLDER, fallback: 'index.html', precompress: true }),
    version: { name: BUILD_NAME },
    // It is registered later, once it cannot hold up the first level.
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', hashOf('script')],
        'style-src': ['self', hashOf('style')],
        'style-src-attr': ['unsafe-inline'],
        // The server adds its own socket, which Safari 15 does not count as 'self'.
        'connect-src': ['self'],
        'img-src': ['self', 'data:', 'blob:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['self'],
      },
    },
  },
};
