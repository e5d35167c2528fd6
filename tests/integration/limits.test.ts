import { once } from 'node:events';
import { LIMITS } from '@raiders/protocol';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { holdDatabase, startApp } from '../support/app.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { startRace } from '../support/race.ts';
import { until } from '../support/until.ts';

const app = await startApp();
afterAll(app.close);
// Starts the counts that are kept by the hour afresh.
beforeEach(() => void app.clock.advance(3_600_001));

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const outcome = (call) =>
  call.then(
    () => 'ok',
    ({ code }) => code,
  );
const openRoom = (player) => player.api('POST /api/rooms', { body: {} });
const greeting = async (player) => {
  const message = await (await player.rawSocket()).next('hello', 'refused');
  return message.error ?? message.type;
};

async function nodeWith(options, { onTestFinished }) {
  const node = await app.addNode(options);
  onTestFinished(node.close);
  return node;
}

describe('a socket', () => {
  test('is refused a message that is too large, and cut off for a huge one', async () => {
    const { socket, next, closed } = await (await app.guest()).rawSocket();
    const ping = (bytes) => socket.send('{"type":"ping"}'.padEnd(bytes));
    ping(LIMITS.messageBytes);
    await next('pong');
    ping(LIMITS.messageBytes + 1);
    expect((await next('refused')).error).toBe('too-large');
    ping(100_000);
    expect(await closed).toBe(1009);
  });

  test('gets a burst, and is closed past it', async (context) => {
    const node = await nodeWith({ limits: { messagesPerSecond: 0 } }, context);
    const { send, unread, closed } = await (await node.guest()).rawSocket();
    for (let i = 0; i < 2 * LIMITS.messageBurst; i++) send({ type: 'ping' });
    expect(await closed).toBe(1013);
    expect(unread.filter(({ type }) => type === 'pong')).toHaveLength(LIMITS.messageBurst);
    expect(unread.at(-1).error).toBe('too-fast');
  });

  test.for(['ping', 'pong'])('is cut off for a flood of %s frames', async (frame) => {
    const { socket, closed } = await (await app.guest()).rawSocket();
    for (let i = 0; i < 10 * LIMITS.messageBurst; i++) socket[frame]();
    expect(await closed).toBe(1006);
  });

  test('is dropped once it stops answering', async (context) => {
    const node = await nodeWith({ limits: { heartbeatMs: 50 } }, context);
    const socket = (await node.guest()).openSocket();
    socket.pong = () => {};
    expect((await once(socket, 'close'))[0]).toBe(1006);
  });

  test('follows only so many topics', async () => {
    const player = await app.guest();
    const rooms = await times(LIMITS.topicsPerSocket + 1, () => openRoom(player));
    const refusals = [];
    for (const { code } of rooms) refusals.push((await player.watchRoom(code)).refusals[0]);
    expect(refusals).toEqual([...Array(LIMITS.topicsPerSocket), 'too-many']);
  });
});

test('a body past the limit is refused', async () => {
  const player = await app.guest();
  const headers = { 'content-type': 'application/json' };
  const post = async (bytes) =>
    (await player.fetch('/api/rooms', { method: 'POST', headers, body: '{}'.padEnd(bytes) }))
      .status;
  expect([await post(LIMITS.bodyBytes), await post(LIMITS.bodyBytes + 1)]).toEqual([200, 413]);
});

describe('a player', () => {
  test('has only so many sockets, and gets one back by closing one', async () => {
    const player = await app.guest();
    const [first] = await times(LIMITS.socketsPerPlayer, () => player.rawSocket());
    expect([await greeting(player), await greeting(await app.guest())]).toEqual([
      'too-many',
      'hello',
    ]);
    first.socket.close();
    await until(async () => (await greeting(player)) === 'hello');
  });

  test('has only so many rooms, of which an empty one makes way', async (context) => {
    const player = await (await nodeWith({ limits: { roomsPerPlayer: 2 } }, context)).guest();
    const visit = async ({ code }) => {
      const room = await player.watchRoom(code);
      await until(() => room.view.members[0].tabs === 1);
    };
    const empty = await openRoom(player);
    await visit(await openRoom(player));
    await visit(await openRoom(player));
    expect(await outcome(openRoom(player))).toBe('too-many');
    expect((await player.watchRoom(empty.code)).view.phase).toBe('closed');
  });

  test('has only so many friends and blocks', async (context) => {
    const node = await nodeWith({ limits: { relationsPerPlayer: 1 } }, context);
    const [me, ...others] = await times(3, () => node.account());
    const block = (other) => outcome(me.api('PUT /api/blocks/:name', { params: other.me }));
    expect([await block(others[0]), await block(others[1])]).toEqual(['ok', 'too-many']);
  });

  test('cannot pause a full log, but can finish it', async (context) => {
    const node = await nodeWith({ limits: { logEntries: 2 } }, context);
    const match = await (await node.guest()).startLevel(1);
    for (const kind of ['pause', 'resume', 'pause']) match.play({ kind });
    expect(await until(() => match.state.refusal)).toBe('log-full');
    playLinks(match);
    expect((await resultOf(match)).outcome).toBe('cleared');
  });
});

describe.each([
  ['SOCKETS_PER_ADDRESS', 'too-many', greeting],
  ['REQUESTS_PER_MINUTE', 'too-fast', (player) => outcome(player.api('GET /api/me'))],
  ['GUESTS_PER_HOUR', 'too-fast', (player) => outcome(forget(player).becomeGuest())],
  ['ROOMS_PER_HOUR', 'too-fast', (player) => outcome(openRoom(player))],
  [
    'SIGN_IN_ATTEMPTS_PER_ADDRESS',
    'too-many-attempts',
    (p) => outcome(p.signIn(p.me.id, PASSWORD)),
  ],
])('%s', (setting, refusal, use) => {
  /** Whether each of several players, who send these forwarding headers, is refused. */
  async function refused(TRUST_PROXY, forwardedFor, context) {
    const node = await nodeWith({ settings: { [setting]: '2', TRUST_PROXY } }, context);
    const players = await times(forwardedFor.length, app.guest);
    app.clock.advance(3_600_001);
    const outcomes = [];
    for (const [i, address] of forwardedFor.entries()) {
      const tab = players[i].newTab(node.url);
      const forged = { 'x-real-ip': `192.0.2.${i}`, forwarded: `for=192.0.2.${i}` };
      Object.assign(tab.headers, forged, { 'x-forwarded-for': address });
      outcomes.push((await use(tab)) === refusal);
    }
    return outcomes;
  }

  test('with no proxy trusted, holds whatever the forwarding headers say', async (context) => {
    const addresses = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];
    expect(await refused('off', addresses, context)).toEqual([false, false, true]);
  });

  test('behind a proxy, counts by the network that the proxy saw', async (context) => {
    const addresses = [1, 2, 3].map((i) => `192.0.2.${i}, 2001:db8::${i}`).concat('192.0.2.9');
    expect(await refused('1', addresses, context)).toEqual([false, false, true, false]);
  });
});

function forget(player) {
  player.cookies.clear();
  return player;
}

describe('a node', () => {
  test('takes only so many sockets', async (context) => {
    const node = await nodeWith({ limits: { socketsPerNode: 1 } }, context);
    const [first, second] = await times(2, node.guest);
    expect([await greeting(first), await greeting(second)]).toEqual(['hello', 'too-many']);
  });

  test.for([
    ['is full', { waitingRequests: 4 }, 5],
    ['has stood too long', { requestWaitMs: 0 }, 8],
  ])(
    'says that it is busy when its line %s, and serves those in it',
    async ([, limits, refused], context) => {
      const node = await nodeWith({ limits }, context);
      const player = await node.guest();
      const release = await holdDatabase(app.db);
      const outcomes = [];
      const calls = times(15, async () => {
        const answer = await player.fetch('/api/me');
        outcomes.push(answer.ok ? 'ok' : await answer.json());
      });
      await until(() => outcomes.length === refused).finally(release);
      await calls;
      const busy = { error: 'busy' };
      expect(outcomes).toMatchObject([
        ...Array(refused).fill(busy),
        ...Array(15 - refused).fill('ok'),
      ]);
    },
  );

  test('turns moves away when its queue of commits is full, and they are sent again', async (context) => {
    const node = await nodeWith({ limits: { waitingAppends: 1 } }, context);
    const players = await times(3, node.guest);
    const matches = await Promise.all(players.map((player) => player.startLevel(1)));
    const hellos = players.map(({ connection }) => connection.state.hello);
    matches.forEach((match) => playLinks(match, 1));
    await Promise.all(matches.map(acknowledged));
    expect(players.some(({ connection }, i) => connection.state.hello !== hellos[i])).toBe(true);
    expect(matches.map(({ run }) => run.confirmed.links)).toEqual([1, 1, 1]);
  });
});

test('a class of 50 behind one address races with the limits as they come', async () => {
  const places = await times(10, async () => {
    const players = await times(5, app.guest);
    const { matches } = await startRace(players);
    matches.forEach((match) => playLinks(match));
    const results = await Promise.all(matches.map(resultOf));
    players.forEach((player) => player.close());
    return results.map(({ outcome }) => outcome);
  });
  expect(places.flat()).toEqual(Array(50).fill('cleared'));
});

describe('a race goes on, on the sockets it began with, next to', () => {
  async function raceBeside(node, abuse) {
    const players = await times(2, node.guest);
    const { matches } = await startRace(players);
    const hellos = players.map(({ connection }) => connection.state.hello);
    const play = async (match) => {
      while (match.run.game.pairsLeft > 1) await (playLinks(match, 1), acknowledged(match));
    };
    await Promise.all([abuse(), ...matches.map(play)]);
    matches.forEach((match) => playLinks(match));
    for (const match of matches) expect((await resultOf(match)).outcome).toBe('cleared');
    players.forEach(({ connection }, i) => expect(connection.state.hello).toBe(hellos[i]));
  }

  test('a flood', () =>
    raceBeside(app, async () => {
      const flooder = await app.guest();
      const { code } = await openRoom(flooder);
      await times(LIMITS.socketsPerPlayer, async () => {
        const { send, closed } = await flooder.rawSocket();
        for (let i = 0; i < 1000; i++) send({ type: 'follow', topic: `room:${code}` });
        await closed;
      });
    }));

  test('a reader that never reads, which is dropped', async (context) => {
    // The rate is lifted so that the system's own buffers fill quickly.
    const node = await nodeWith({ limits: { messageBurst: 1e9 } }, context);
    await raceBeside(node, async () => {
      const { socket, send } = await (await node.guest()).rawSocket();
      const topic = `match:${'x'.repeat(32)}`;
      const move = { type: 'move', topic, seat: 0, seq: 0, at: 0, command: { kind: 'pause' } };
      socket.pause();
      await until(() => {
        for (let i = 0; i < 500; i++) send(move);
        return socket.readyState !== socket.OPEN;
      }, 60_000);
    });
  });

  test('a crowd of new guests with idle sockets', async (context) => {
    const node = await nodeWith({ settings: { SOCKETS_PER_ADDRESS: '82' } }, context);
    await raceBeside(node, async () => {
      const greetings = [];
      while (greetings.length < 100)
        greetings.push(...(await times(20, async () => greeting(await node.guest()))));
      expect(greetings.filter((word) => word === 'hello')).toHaveLength(80);
    });
  });
});
