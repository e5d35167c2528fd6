import { seededRandom } from '@raiders/engine';
import { ClientMessage, ENDPOINTS, ERRORS } from '@raiders/protocol';
import { afterAll, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { fuzzer } from '../support/fuzz.ts';
import { PASSWORD } from '../support/player.ts';
import { startRace } from '../support/race.ts';

// For a longer hunt: FUZZ_SEED=7 FUZZ_SCALE=20
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

const app = await startApp({
  limits: { messageBurst: 1e6, requestsPerMinute: 1e6, signInAttempts: 1e6, guestsPerHour: 1e6 },
});
afterAll(app.close);

const [host, rival] = [await app.account('Host'), await app.account('Rival')];
const { runId } = await host.clearLevel(1);
const { code, matchId } = await startRace([host, rival], { props: true });
const level = await host.startLevel(2);
const topics = [`room:${code}`, `match:${matchId}`, `match:${level.state.view.id}`];
const known = [
  ...topics,
  'room:ZZZZZ',
  'match:none',
  'Host',
  'Rival',
  PASSWORD,
  'daily',
  'campaign',
];
known.push(code, runId, rival.me.id, 'bot-1');

const schemaOf = (schema) => schema.toJSONSchema({ io: 'input' });

test('no socket message crashes the server or makes it fail', async () => {
  const { jsonFor } = fuzzer(seededRandom(SEED), known);
  const schema = schemaOf(ClientMessage);
  const refusals = new Set();
  for (let round = 0; round < 6 * SCALE; round++) {
    const { socket, send, next, unread, closed } = await [host, rival][round % 2].rawSocket();
    for (const topic of topics) send({ type: 'follow', topic });
    const sent = Array.from({ length: 150 }, () => jsonFor(schema));
    // However wide the schema grows, a command reaches the rules.
    const seat = round % 2;
    const command = { kind: 'link', from: round, to: round };
    send({ type: 'move', topic: topics[1], seat, seq: 0, at: 0, command });
    refusals.add((await next('refused')).error);
    for (const text of sent) socket.send(text);
    socket.send(Buffer.from([0xff, 0, 0xfe]));
    // Answered in turn, so after all the rest.
    send({ type: 'move', topic: 'match:last', seat: 0, seq: 0, at: 0, command: { kind: 'pause' } });
    for (let answer; answer?.topic !== 'match:last';) {
      answer = await next('refused');
      expect(['internal', 'unavailable'], sent.join('\n')).not.toContain(answer.error);
      refusals.add(answer.error);
    }
    expect(unread[0].type).toBe('hello');
    socket.close();
    await closed;
  }
  // The messages got past the schema, to the rooms and the rules.
  expect([...refusals]).toEqual(
    expect.arrayContaining(['malformed', 'room-unknown', 'not-your-seat', 'not-a-pair']),
  );
});

test('a broken frame ends only its own socket', async () => {
  const { socket, closed } = await host.rawSocket();
  socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
  expect(await closed).toBe(1007);
  expect(await host.api('GET /api/me')).toEqual(host.me);
});

/** Lone surrogates have no encoding, so they go as the bytes that a careless client would send. */
function encode(value) {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return text.isWellFormed() ? encodeURIComponent(text).slice(0, 3000) : '%ED%A0%80';
}

test.each(Object.entries(ENDPOINTS))('%s never fails', async (name, endpoint) => {
  const { pick, valueFor, jsonFor } = fuzzer(seededRandom(SEED, ...Buffer.from(name)), known);
  const { params, query, body, access } = endpoint;
  const [method, pattern] = name.split(' ');
  const signsOut = /^DELETE \/api\/(me|sessions)/.test(name);
  const caller = signsOut ? await app.account() : host;
  const fieldsOf = (schema) => (schema && valueFor(schemaOf(schema))) ?? {};

  for (let i = 0; i < (params || query || body ? 20 : 2) * SCALE; i++) {
    const values = fieldsOf(params);
    const path = pattern.replace(/:(\w+)/g, (_, key) => encode(values[key]));
    const search = Object.entries(fieldsOf(query)).map((pair) => pair.map(encode).join('='));
    const init = method !== 'GET' && {
      headers: { 'content-type': pick([...Array(12).fill('application/json'), 'text/plain', ';']) },
      body: jsonFor(body ? schemaOf(body) : { type: 'object' }),
    };
    const player = access === 'anyone' && method !== 'GET' ? app.visitor() : caller;
    const response = await player.fetch(`${path}?${search.slice(0, 4).join('&')}`, {
      method,
      ...init,
    });
    const answer = await response.json();
    const sent = JSON.stringify({ path, search, init, answer });
    expect(response.status, sent).toBeLessThan(500);
    if (!response.ok) expect(ERRORS[answer.error]?.[0], sent).toBe(response.status);
  }
});

test.each([
  '/%',
  '/%00',
  '/..%2f..%2fmain.js',
  '/race/%ED%A0%80',
  '/_app/%5c',
  `/${'a'.repeat(5000)}`,
])('an odd address (%#) is refused', async (path) => {
  const response = await fetch(app.url + path, { headers: { cookie: 'raiders_session=%00;=;%' } });
  expect([400, 403, 404]).toContain(response.status);
});
