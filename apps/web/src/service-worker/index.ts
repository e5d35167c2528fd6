// Caches every file of a build, so that the game opens without a connection. It stores no player's
// data, and leaves the API alone.
//
// A page always asks the server first, so a release arrives with the next start. It is then pinned
// to the build that it came from, and gets that build's files for as long as it lives.
import { BUILD_HEADER } from '@raiders/protocol';
import { build, files, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

/** Each build has a cache under its own name. This one says which build each open page has. */
const PINS = 'pins';
/** Every page is the same document. */
const SHELL = '/';
/** How long a start waits for a network that neither answers nor fails. */
const TIMEOUT_MS = 2500;
/** Parallel downloads. Few, so that they do not slow the game down. */
const DOWNLOADS_AT_ONCE = 2;

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) =>
  event.waitUntil(self.clients.claim().then(deleteUnused)),
);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin || pathname.startsWith('/api/'))
    return;
  const answer = request.mode === 'navigate' ? openPage(event) : findFile(event);
  // If the cache fails, fall back to the network.
  event.respondWith(answer.catch(() => fetch(request)));
});

/** Caches the whole build, or fails. The next attempt skips the files that are already cached. */
async function install(): Promise<void> {
  // Only chat apps fetch the link preview's picture.
  const waiting = [SHELL, ...files.filter((file) => file !== '/preview.jpg'), ...build];
  try {
    const cache = await caches.open(version);
    const downloadRest = async () => {
      while (waiting.length > 0) {
        const path = waiting.pop() as string;
        if (!(await cache.match(path))) await cache.put(path, await download(path));
      }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadRest));
  } catch (error) {
    // This stops the other downloads.
    waiting.length = 0;
    // A DOMException means that storage has failed, which the player is told. A network failure
    // is a TypeError, and the next start tries again.
    if (error instanceof DOMException) {
      const pages = await self.clients.matchAll({ includeUncontrolled: true });
      for (const page of pages) page.postMessage('no-storage');
    }
    throw error;
  }
  await self.skipWaiting();
}

async function download(path: string): Promise<Response> {
  const response = await fetch(path);
  const isOurs = build.includes(path) || response.headers.get(BUILD_HEADER) === version;
  if (!response.ok || !isOurs) throw new TypeError(`The server has no ${path} of this build`);
  return response;
}

async function openPage(event: FetchEvent): Promise<Response> {
  const asked = fetch(event.request);
  const fresh = await Promise.race([
    asked.catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null)),
  ]);
  // A 404 or 5xx from a proxy means that the server is down. Any other page from a proxy, such as
  // its sign-in, must be shown.
  const isUp =
    fresh &&
    (fresh.headers.has(BUILD_HEADER) || ![404, 410].includes(fresh.status)) &&
    fresh.status < 500;
  const page = isUp
    ? fresh
    : ((await caches.match(SHELL, { cacheName: version })) ?? (await asked));
  await deleteUnused();
  // eslint-disable-next-line floor/functions -- Without it, a page is pinned at its first file
  const pageId = event.resultingClientId;
  if (pageId) await pin(pageId, page.headers.get(BUILD_HEADER) ?? version);
  return page;
}

async function findFile({ request, clientId }: FetchEvent): Promise<Response> {
  const cacheName = (await pinOf(clientId)) ?? (await pin(clientId, version));
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

const pinPath = (pageId: string) => `/${PINS}/${pageId}`;

async function pin(pageId: string, name: string): Promise<string> {
  // Where storage is full, the page goes unpinned.
  await (await caches.open(PINS)).put(pinPath(pageId), new Response(name)).catch(() => {});
  return name;
}

async function pinOf(pageId: string): Promise<string | undefined> {
  return (await caches.match(pinPath(pageId), { cacheName: PINS }))?.text();
}

/** Deletes the pins of pages that have closed, and the older builds that no page uses. */
async function deleteUnused(): Promise<void> {
  const pageIds = (await self.clients.matchAll()).map(({ id }) => id);
  const pins = await caches.open(PINS);
  for (const key of await pins.keys()) {
    if (!pageIds.some((id) => key.url.endsWith(pinPath(id)))) await pins.delete(key);
  }
  const needed = [PINS, ...(await Promise.all(pageIds.map(pinOf)))];
  // Caches are listed oldest first, so any after this build's belongs to a newer release.
  const names = await caches.keys();
  for (const name of names.slice(0, Math.max(0, names.indexOf(version)))) {
    if (!needed.includes(name)) await caches.delete(name);
  }
}
