import { once } from 'node:events';
import { findLink, findPairs, parseLog } from '@raiders/engine';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { openRoom, readyUp, startRace } from '../support/race.ts';
import { until } from '../support/until.ts';

// One test makes a commit fail, which is logged.
const app = await startApp({ settings: { LOG_LEVEL: 'silent' } });
afterAll(app.close);

const link = ([from, to]) => ({ kind: 'link', from, to });
const storedLogs = async (matchId) =>
  (await app.db.prisma.run.findMany({ where: { matchId }, orderBy: { seat: 'asc' } })).map(
    ({ log }) => parseLog(log),
  );

/** A race in which seat 0 also has a bare socket. */
async function rawRace() {
  const players = [await app.guest(), await app.guest()];
  const race = await startRace(players, { size: 'medium' });
  const raw = await players[0].rawSocket();
  const topic = `match:${race.matchId}`;
  raw.send({ type: 'follow', topic });
  await raw.next('match');
  const { board } = race.matches[0].run.game;
  const move = (fields) => ({
    type: 'move',
    topic,
    seat: 0,
    seq: 0,
    at: 0,
    command: link(findPairs(board)[0]),
    ...fields,
  });
  return { ...race, players, raw, board, move };
}

function unlinkablePair(board) {
  const pairs = board.cells.flatMap((gem, from) =>
    board.cells.flatMap((other, to) => (gem === other && from < to ? [[from, to]] : [])),
  );
  return pairs.find(([from, to]) => !findLink(board, from, to));
}

describe('a bad message gets a typed refusal and changes nothing', async () => {
  const { raw, board, move, matchId } = await rawRace();

  test.each([
    ['malformed', 'not JSON', '{"type":'],
    ['malformed', 'an unknown type', { type: 'win' }],
    ['malformed', 'a fractional cell', move({ command: link([0.5, 1]) })],

    ['too-large', 'over 4 KiB', move({ padding: 'x'.repeat(5000) })],
    ['out-of-order', 'a gap', move({ seq: 1 })],
    ['not-your-seat', "the rival's seat", move({ seat: 1 })],
    ['not-following', 'another match', move({ topic: 'match:other' })],
    ['not-found', 'an unknown match', { type: 'follow', topic: 'match:other' }],
    ['not-a-pair', 'one cell twice', move({ command: link([3, 3]) })],
    ['not-a-pair', 'a cell off the board', move({ command: link([0, 999]) })],
    ['no-path', 'a blocked pair', move({ command: link(unlinkablePair(board)) })],
    ['no-prop', 'a prop in a race without', move({ command: { kind: 'shuffle' } })],
    ['cannot-pause', 'a pause in a race', move({ command: { kind: 'pause' } })],
  ])('%s: %s', async (error, _, message) => {
    raw.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    expect(await raw.next('refused', 'entries')).toMatchObject({ error });
    expect(await storedLogs(matchId)).toEqual([[], []]);
  });

  test('a repeat gets the stored answer, and another command with its number is a conflict', async () => {
    raw.send(move({ shuffled: [1, 1] }));
    const answer = await raw.next('entries');
    expect(answer.entries[0].shuffled).toBeUndefined();
    raw.send(move({ at: 77 }));
    expect(await raw.next('refused', 'entries')).toEqual(answer);
    raw.send(move({ command: { kind: 'resign' } }));
    expect(await raw.next('refused', 'entries')).toMatchObject({ error: 'conflict', seq: 0 });
    expect(await storedLogs(matchId)).toEqual([answer.entries, []]);
  });
});

test('no board is sent before the start, and a move then is early', async () => {
  const node = await app.addNode({ limits: { countdownMs: 60_000 } });
  const players = [await node.guest(), await node.guest()];
  const topic = `match:${await readyUp((await openRoom(players)).rooms)}`;
  const raw = await players[0].rawSocket();
  raw.send({ type: 'follow', topic });
  raw.send({ type: 'move', topic, seat: 0, seq: 0, at: 0, command: link([0, 1]) });
  expect((await raw.next('match')).match).toMatchObject({
    board: null,
    seats: [{ log: null }, { log: null }],
  });
  expect(await raw.next('refused')).toMatchObject({ error: 'early' });
  app.clock.advance(60_000);
  expect((await raw.next('match')).match.board.cells).toHaveLength(48);
});

test('a move after the deadline is refused', async () => {
  const { raw, move, matchId, matches } = await rawRace();
  app.clock.advance(matches[0].state.view.rules.timeLimitMs + 1500);
  raw.send(move());
  expect((await raw.next('refused', 'entries')).error).toMatch(/late|run-over/);
  expect(await storedLogs(matchId)).toEqual([[], []]);
});

test('a link while paused is refused', async () => {
  const player = await app.guest();
  const match = await player.startLevel(1);
  match.play({ kind: 'pause' });
  await acknowledged(match);
  const command = link(findPairs(match.run.game.board)[0]);
  const raw = await player.rawSocket();
  const topic = `match:${match.state.view.id}`;
  raw.send({ type: 'follow', topic });
  raw.send({ type: 'move', topic, seat: 0, seq: 1, at: 0, command });
  expect(await raw.next('refused', 'entries')).toMatchObject({ error: 'paused' });
});

test('a foreign Origin opens no socket and posts nothing', async () => {
  const player = await app.guest();
  const [error] = await once(player.openSocket({ origin: 'https://evil.example' }), 'error');
  expect(error.message).toContain('403');
  for (const headers of [
    { origin: 'https://evil.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ]) {
    const response = await player.fetch('/api/rooms', { method: 'POST', headers });
    expect(await response.json()).toMatchObject({ error: 'foreign-origin' });
  }
  expect(await app.db.prisma.room.count({ where: { ownerId: player.me.id } })).toBe(0);
});

test('a socket without a session is told so and closed', async () => {
  const raw = await app.visitor().rawSocket();
  expect(await raw.next('refused')).toMatchObject({ error: 'no-session' });
  expect(await raw.closed).toBe(4001);
});

test('a link whose commit fails is acknowledged to nobody, and is resent', async () => {
  const { matches, matchId, players } = await rawRace();
  const refuseWrites = `ADD CONSTRAINT stuck CHECK ("matchId" <> '${matchId}' OR head = 0)`;
  await app.db.pool.query(`ALTER TABLE "Run" ${refuseWrites}`);
  playLinks(matches[0], 1);
  await until(
    () => players[0].connection.state.status !== 'online' || matches[0].run.confirmed.head,
  );
  const seen = [matches[0].run.confirmed.head, matches[1].state.progress[0].links];
  await app.db.pool.query('ALTER TABLE "Run" DROP CONSTRAINT stuck');
  expect(seen).toEqual([0, 0]);
  await acknowledged(matches[0]);
  expect((await storedLogs(matchId))[0]).toHaveLength(1);
});

// The embedded database has one connection, so no lock can be held beside another query there.
test.runIf(process.env.TEST_POSTGRES_URL)('a locked run holds up no other', async () => {
  const { matches, matchId } = await rawRace();
  await app.db.transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Run" WHERE "matchId" = ${matchId} AND seat = 0 FOR UPDATE`;
    for (const match of matches) playLinks(match, 2);
    await acknowledged(matches[1]);
    expect(matches[0].run.confirmed.head).toBe(0);
  });
  await acknowledged(matches[0]);
});

test('a racer sees a rival without gems, and a spectator sees everything', async () => {
  const { raw, matches, matchId } = await rawRace();
  const spectator = await (await app.guest()).follow(matchId);
  playLinks(matches[1], 1);
  expect((await raw.next('progress', 'entries')).progress).toMatchObject({
    links: 1,
    shape: expect.stringMatching(/^[o.]{80}$/),
  });
  await until(() => spectator.state.runs[1].game.links === 1);
  expect(spectator.state.runs[1].game.board).toEqual(matches[1].run.game.board);
  raw.send({ type: 'follow', topic: `match:${matchId}` });
  expect((await raw.next('match')).match.seats[1].log).toBeNull();
});

describe('time', () => {
  test('a lie gains no more than the allowance, and no time lies ahead', async () => {
    const { raw, move, matches } = await rawRace();
    app.clock.advance(30_000);
    raw.send(move({ at: 1 }));
    const [early] = (await raw.next('entries')).entries;
    expect([early.at, early.countsAt >= 29_000]).toEqual([1, true]);

    await until(() => matches[0].run.game.links === 1);
    raw.send(move({ seq: 1, at: 200_000, command: link(findPairs(matches[0].run.game.board)[0]) }));
    const [future] = (await raw.next('entries')).entries;
    expect(future.at).toBeLessThan(100_000);
    expect(future.countsAt).toBeUndefined();
  });

  test('links made offline are resent, and count against others without a combo', async () => {
    const proxy = await startTcpProxy([new URL(app.url).port]);
    const player = (await app.guest()).newTab(proxy.url);
    const match = await player.startLevel(1);
    proxy.setOffline(true);
    playLinks(match);
    expect(match.run.game.comboPoints).toBeGreaterThan(0);
    app.clock.advance(10_000);
    proxy.setOffline(false);
    expect(await resultOf(match)).toMatchObject({
      outcome: 'cleared',
      score: { combo: match.run.game.comboPoints },
      counted: { score: { combo: 0 } },
    });
    proxy.close();
  });

  test('a new socket works while the old one still hangs', async () => {
    const proxy = await startTcpProxy([new URL(app.url).port]);
    const player = (await app.guest()).newTab(proxy.url);
    const match = await player.startLevel(1);
    proxy.stall();
    playLinks(match, 3);
    player.connection.reconnect();
    await acknowledged(match);
    expect((await storedLogs(match.state.view.id))[0]).toHaveLength(3);
    proxy.close();
  });

  test('with 300 ms more round trip, clearing 200 ms sooner still wins', async () => {
    const proxy = await startTcpProxy([new URL(app.url).port], 150);
    const node = await app.addNode({ limits: { countdownMs: 1500 } });
    const [near, far] = [await app.guest(), (await app.guest()).newTab(proxy.url)];
    const { rooms } = await openRoom([near.newTab(node.url), far.newTab(node.url)]);
    const matchId = await readyUp(rooms);
    const clearAt = async (player, ms) => {
      const match = await player.follow(matchId);
      await until(() => match.elapsed() >= ms);
      playLinks(match);
      expect(match.run.game.pairsLeft).toBe(0);
      return resultOf(match);
    };
    const [slower, sooner] = await Promise.all([clearAt(near, 1200), clearAt(far, 1000)]);
    expect([sooner.place, slower.place]).toEqual([1, 2]);
    proxy.close();
  });
});

test('two tabs on two nodes cannot fork a log', async () => {
  const { players, matches, matchId, board } = await rawRace();
  const other = await players[0].newTab((await app.addNode()).url).follow(matchId);
  const pairs = findPairs(board);
  matches[0].play(link(pairs[0]));
  other.play(link(pairs.at(-1)));
  await Promise.all([matches[0], other].map(acknowledged));
  await until(() => other.run.log.length === 1 && matches[0].run.log.length === 1);
  const [log] = await storedLogs(matchId);
  expect([matches[0].run.log, other.run.log]).toEqual([log, log]);
});
