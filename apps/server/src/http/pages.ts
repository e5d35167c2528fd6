import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { BUILD_HEADER, preferredLanguage, Refusal, type Language } from '@raiders/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { WEB_DIR } from '../ops/paths.ts';
import { originOf } from './addresses.ts';
import { correctedUrl } from './links.ts';

const CONNECT_SRC = "connect-src 'self'";

/** From `apps/web/plugins/pages.ts`. */
interface Files {
  /** By the pattern of the page's path. */
  readonly pages: Record<string, string[]>;
  readonly words: Record<Language, string>;
}

/** SvelteKit also names files that may never be needed: the layout's stub, and the styles of all that the layout can load. */
const SPARE_FILES = /<link href="[^"]*\/(nodes\/|assets\/(?!game\.))[^>]*>/g;

const readBuilt = (file: string) => readFileSync(join(WEB_DIR, file), 'utf8');

const linkTo = (file: string) =>
  `<link href="/${file}" rel="${file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}">`;

/** Serves the built web app, if there is one, and returns the name of that build. */
export async function servePages(
  app: FastifyInstance,
  publicUrl: string | undefined,
  previewTags: (request: FastifyRequest, origin: string) => Promise<string>,
): Promise<string> {
  // In development, Vite serves the pages.
  if (!existsSync(join(WEB_DIR, 'pages.json'))) {
    app.setNotFoundHandler(() => Promise.reject(new Refusal('not-found')));
    return 'dev';
  }
  const shell = readBuilt('index.html').replace(SPARE_FILES, '');
  const files = JSON.parse(readBuilt('pages.json')) as Files;
  const pages = Object.keys(files.pages).sort();
  const build = (JSON.parse(readBuilt('_app/version.json')) as { version: string }).version;

  /** Preloads all of a page's files, since each one that a script discovers costs a round trip. */
  function fileTags({ routeOptions, headers }: FastifyRequest): string {
    const language = preferredLanguage(headers['accept-language']?.split(/,\s*/) ?? []);
    return [files.words[language], ...(files.pages[routeOptions.url ?? ''] ?? [])]
      .filter((file) => !shell.includes(file))
      .map(linkTo)
      .join('');
  }

  async function sendPage(request: FastifyRequest, reply: FastifyReply) {
    // A page with a code or a name in its path corrects that itself.
    const hasTypedPart = /:(code|name)(\/|$)/.test(request.routeOptions.url ?? '');
    const meant = hasTypedPart ? undefined : correctedUrl(request.url, pages);
    if (meant) return reply.redirect(meant, 302);
    const preview = await previewTags(request, publicUrl ?? originOf(request, publicUrl));
    const head = fileTags(request) + preview;
    const sockets = socketSources(request.host, publicUrl && new URL(publicUrl).host);
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .header(BUILD_HEADER, build)
      .send(shell.replace(CONNECT_SRC, `$& ${sockets}`).replace('</head>', () => `${head}</head>`));
  }

  app.setNotFoundHandler((request, reply) => {
    if (request.method !== 'GET' || request.url.startsWith('/api/')) throw new Refusal('not-found');
    return sendPage(request, reply.code(404));
  });
  for (const page of pages) app.get(page, { schema: { hide: true } }, sendPage);
  // People's bookmarks and open tabs have this address of the daily board's menu.
  app.get('/challenges', { schema: { hide: true } }, (_, reply) => reply.redirect('/daily', 301));
  await app.register(fastifyStatic, {
    root: WEB_DIR,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      const isImmutable = path.includes(join('_app', 'immutable'));
      void reply.header('cache-control', isImmutable ? 'max-age=31536000, immutable' : 'no-cache');

      if (!isImmutable) void reply.header(BUILD_HEADER, build);
    },
  });
  return build;
}

/** Safari 15 does not count the page's own socket as `'self'`, so the policy names its host. */
function socketSources(...hosts: (string | undefined)[]): string {
  return [...new Set(hosts)]
    .filter((host) => host && /^[a-z\d.-]+(:\d+)?$/i.test(host))
    .map((host) => `ws://${host} wss://${host}`)
    .join(' ');
}
