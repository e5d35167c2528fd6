import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { ENDPOINTS } from '@raiders/protocol';
import { createLog } from '@raiders/server/ops/log';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { PASSWORD } from '../support/player.ts';
import { startReverseProxy } from '../support/proxy.ts';

const app = await startApp();
afterAll(app.close);

const PUBLIC = { host: 'game.example', origin: 'https://game.example' };

/** What a browser on https://game.example gets through a proxy: its cookie, and its socket's first word. */
async function visitThrough(node, proxyOptions) {
  const { port, close } = await startReverseProxy(new URL(node.url).port, proxyOptions);
  onTestFinished(close);
  const posted = request({
    host: '127.0.0.1',
    port,
    method: 'POST',
    path: '/api/guests',
    headers: PUBLIC,
  });
  const [{ statusCode, headers }] = await once(posted.end(), 'response');
  const [cookie] = headers['set-cookie'] ?? [];
  if (!cookie) return { statusCode };

  const socket = app
    .visitor()
    .newTab(`http://127.0.0.1:${port}`)
    .openSocket({ ...PUBLIC, cookie: cookie.split(';')[0] });
  const [message] = await once(socket, 'message');
  socket.terminate();
  return { secure: cookie.includes('Secure'), greeting: JSON.parse(message).type };
}

test('a tunnel that keeps the Host header needs no setting', async () => {
  expect(await visitThrough(app)).toEqual({ secure: true, greeting: 'hello' });
});

test('a proxy that drops the Upgrade header gets one line in the log, with what to set', async () => {
  const lines = [];
  const node = await app.addNode({ log: createLog('warn', { write: (line) => lines.push(line) }) });
  const { port, close } = await startReverseProxy(new URL(node.url).port, { dropUpgrade: true });
  onTestFinished(close);
  const guest = await node.guest();
  await guest.fetch('/api/socket');
  expect(lines).toEqual([]);
  for (let tries = 0; tries < 3; tries++)
    await once(guest.newTab(`http://127.0.0.1:${port}`).openSocket(), 'error');
  expect(lines).toEqual([expect.stringContaining('proxy_set_header Upgrade $http_upgrade')]);
});

test('a proxy that rewrites the Host header needs PUBLIC_URL, which invites then use', async () => {
  expect(await visitThrough(app, { rewriteHost: true })).toEqual({ statusCode: 403 });
  const node = await app.addNode({ settings: { PUBLIC_URL: 'https://game.example/' } });
  expect(await visitThrough(node, { rewriteHost: true })).toEqual({
    secure: true,
    greeting: 'hello',
  });
  expect(await node.visitor().api('GET /api/server')).toMatchObject({
    publicUrl: 'https://game.example',
  });
});

test('over plain http the cookie is not Secure, even with an https PUBLIC_URL', async () => {
  const node = await app.addNode({ settings: { PUBLIC_URL: 'https://game.example' } });
  const response = await node
    .visitor()
    .fetch('/api/guests', { method: 'POST', headers: { origin: node.url } });
  expect(response.headers.get('set-cookie')).not.toContain('Secure');
});

test.each([
  ['203.0.113.7:PORT'],
  ['[2001:db8::7]:PORT'],
  ['2001:db8::7:PORT'],
  ['203.0.113.7:PORT, 10.0.0.1:PORT'],
])('a visitor who is forwarded as %s has one allowance', async (form) => {
  const node = await app.addNode({
    settings: { TRUST_PROXY: 'loopback, 10.0.0.0/8' },
    limits: { requestsPerMinute: 2 },
  });
  const statusFor = async (address) =>
    (await fetch(`${node.url}/api/server`, { headers: { 'x-forwarded-for': address } })).status;
  const statuses = [];
  for (const port of [50001, 50002, 50003])
    statuses.push(await statusFor(form.replaceAll('PORT', port)));
  expect(statuses).toEqual([200, 200, 429]);
  expect(await statusFor('203.0.113.8:50001, 10.0.0.1:50001')).toBe(200);
});

test("an idle connection outlasts Caddy's two minutes", async () => {
  const [response] = await once(request(`${app.url}/healthz`).end(), 'response');
  expect(Number(/timeout=(\d+)/.exec(response.resume().headers['keep-alive'])[1])).toBeGreaterThan(
    120,
  );
});

test("a visitor through a proxy on the server's computer is not taken for its host", async () => {
  const ask = async (headers) => (await fetch(`${app.url}/api/server`, { headers })).json();
  expect(await ask({})).toMatchObject({ ownComputer: true });
  expect(await ask({ 'x-forwarded-for': '203.0.113.7' })).toMatchObject({ ownComputer: false });
});

test('the OpenAPI document lists every endpoint', async () => {
  const { paths } = await (await app.visitor().fetch('/api/openapi.json')).json();
  const served = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
    ),
  );
  expect(served).toEqual(expect.arrayContaining(Object.keys(ENDPOINTS)));
  expect(
    paths['/api/accounts'].post.requestBody.content['application/json'].schema.required,
  ).toEqual(['name', 'password']);
  expect(paths['/api/clubs/{code}/results.csv'].get.responses[200].content).toEqual({
    'text/csv': { schema: { type: 'string' } },
  });
});

/** Unlike `fetch`, it sends any header. */
async function send(node, options, body?) {
  const [response] = await once(request(node.url, options).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

test('a default port in Host counts as none, and a dropped one gets the cure in the log', async () => {
  const lines = [];
  const node = await app.addNode({ log: createLog('warn', { write: (line) => lines.push(line) }) });
  const post = async (host, origin) =>
    (await send(node, { method: 'POST', path: '/api/guests', headers: { host, origin } })).status;
  expect(await post('game.example:443', 'https://game.example')).toBe(200);
  expect(await post('game.example', 'https://game.example:8443')).toBe(403);
  expect(lines).toEqual([expect.stringMatching(/PUBLIC_URL.*\$http_host/)]);
});

test('a client that offers HTTP/2 gets plain answers', async () => {
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  expect(await send(app, { path: '/healthz', headers })).toMatchObject({ status: 200 });
  const posted = await send(
    app,
    {
      method: 'POST',
      path: '/api/accounts',
      headers: { ...headers, 'content-type': 'application/json' },
    },
    JSON.stringify({ name: 'Java Client', password: PASSWORD }),
  );
  expect(JSON.parse(posted.text)).toMatchObject({ name: 'Java Client' });
});

test('two games on one host each keep their guest', async () => {
  const other = await startApp();
  onTestFinished(other.close);
  const browser = await app.guest();
  const here = browser.me;
  browser.url = other.url;
  const there = (await browser.becomeGuest()).me;
  expect(await browser.api('GET /api/me')).toEqual(there);
  await browser.api('DELETE /api/sessions/current');
  browser.url = app.url;
  expect(await browser.api('GET /api/me')).toEqual(here);
});

test('a person who mistypes an address gets a page, and its sockets may go only to this host', async () => {
  const visit = (path, host = 'game.example:8080') =>
    send(app, { path, headers: { accept: 'text/html', host } });
  expect((await visit('/Party')).headers.location).toBe('/party');
  expect((await visit('/party/6WD39%')).headers.location).toBe('/party/6WD39');
  for (const path of ['/%00', '/..%2f..%2fx', `/u/${'a'.repeat(2000)}`, '/_app/', '/%ff'])
    expect((await visit(path)).headers['content-type'] ?? '', path).not.toContain('json');
  expect((await visit('/')).text).toMatch(
    /connect-src 'self' ws:\/\/game.example:8080 wss:\/\/game.example:8080[;"]/,
  );
  expect((await visit('/', 'a; script-src *')).text).toMatch(/connect-src 'self' *[;"]/);
});
