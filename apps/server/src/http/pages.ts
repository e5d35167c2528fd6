import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { BUILD_HEADER, Refusal } from '@raiders/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { WEB_DIR } from '../ops/paths.ts';
import { originOf } from './addresses.ts';
import { correctedUrl } from './links.ts';

const CONNECT_SRC = "connect-src 'self'";

const readBuilt = (file: string) => readFileSync(join(WEB_DIR, file), 'utf8');

/** Serves the built web app, if there is one, and returns the name of that build. */
export async function servePages(
  app: FastifyInstance,
  publicUrl: string | undefined,
  previewTags: (request: FastifyRequest, origin: string) => Promise<string>,
): Promise<string> {
  // In development, Vite serves the pages.
  const shell = existsSync(join(WEB_DIR, 'pages.json')) ? readBuilt('index.html') : null;
  const pages = shell === null ? [] : (JSON.parse(readBuilt('pages.json')) as string[]);
  const build =
    shell === null
      ? 'dev'
      : (JSON.parse(readBuilt('_app/version.json')) as { version: string }).version;

  async function sendPage(request: FastifyRequest, reply: FastifyReply) {
    if (shell === null) throw new Refusal('not-found');
    // Codes and names come in many forms, so their pages read them.
    const typed = /:(code|name)(\/|$)/.test(request.routeOptions.url ?? '');
    const meant = typed ? undefined : correctedUrl(request.url, pages);
    if (meant) return reply.redirect(meant, 302);
    const preview = await previewTags(request, publicUrl ?? originOf(request, publicUrl));
    const sockets = socketSources(request.host, publicUrl && new URL(publicUrl).host);
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .header(BUILD_HEADER, build)
      .send(
        shell.replace(CONNECT_SRC, `$& ${sockets}`).replace('</head>', () => `${preview}</head>`),
      );
  }

  app.setNotFoundHandler((request, reply) => {
    if (request.method !== 'GET' || request.url.startsWith('/api/')) throw new Refusal('not-found');
    return sendPage(request, reply.code(404));
  });
  if (shell === null) return build;

  for (const page of pages) app.get(page, { schema: { hide: true } }, sendPage);
  // People's bookmarks and open tabs have this address of the daily board's menu.
  app.get('/challenges', { schema: { hide: true } }, (_, reply) => reply.redirect('/daily', 301));
  await app.register(fastifyStatic, {
    root: WEB_DIR,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      const lasting = path.includes(join('_app', 'immutable'));
      void reply.header('cache-control', lasting ? 'max-age=31536000, immutable' : 'no-cache');

      if (!lasting) void reply.header(BUILD_HEADER, build);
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
