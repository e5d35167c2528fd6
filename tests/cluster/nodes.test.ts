import { afterAll, afterEach, expect, test } from 'vitest';
import { acknowledged, HeadlessPlayer, playLinks, resultOf } from '../support/player.ts';
import { query } from '../support/postgres.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { openRoom, startRace } from '../support/race.ts';
import { shownOf } from '../support/shown.ts';
import { until } from '../support/until.ts';
import { audit, countSettlements } from './audit.ts';
import { newNode, startCluster } from './cluster.ts';
import { Witness } from './witness.ts';

const cluster = await startCluster();
const { postgres, redis, nodes } = cluster;
const [a, b] = nodes;
afterAll(cluster.close);

const closers = [];
afterEach(() => Promise.all(closers.splice(0).map((close) => close())));

function visitor({ url }) {
  const player = new HeadlessPlayer(url);
  closers.push(() => player.close());
  return player;
}
const guestsOn = (...where) => Promise.all(where.map((node) => visitor(node).becomeGuest()));

async function extraNode(settings) {
  const node = await newNode({ DATABASE_URL: postgres.url, REDIS_URL: redis.url, ...settings });
  closers.push(() => node.stop('SIGKILL'));
  await node.start();
  return node;
}

/** Emotes are not stored, so only the bus can bring one to another node. */
async function emoteRoom(players) {
  const { code, rooms } = await openRoom(players);
  const heard = players.map((player) => {
    const emotes = [];
    player.connection.follow(`room:${code}`, ({ emote }) => emote && emotes.push(emote));
    return emotes;
  });
  const send = (from, emote) => rooms[from].act({ kind: 'emote', emote });
  let sentAt = 0;
  const reaches = (from, to, emote) =>
    until(() => {
      if (performance.now() - sentAt > 200 && send(from, emote)) sentAt = performance.now();
      return heard[to].includes(emote);
    });
  return { heard, send, reaches };
}

test('the queue pairs players on different nodes, who then see each other race', async () => {
  const players = await guestsOn(a, b);
  await players[0].api('PUT /api/queue');
  const { code } = await players[1].api('PUT /api/queue');
  expect(await players[0].api('PUT /api/queue')).toMatchObject({
    code: expect.stringMatching(code),
  });

  const rooms = await Promise.all(players.map((player) => player.watchRoom(code)));
  await until(() => rooms.every(({ view }) => view.matchId));
  const [first, second] = await Promise.all(players.map((p) => p.follow(rooms[0].view.matchId)));
  playLinks(first, 3);
  await until(() => second.state.progress[0].links === 3);
  playLinks(second);
  expect([(await resultOf(first)).place, (await resultOf(second)).place]).toEqual([2, 1]);
});

test('news crosses nodes once, and again after Redis has been away', async () => {
  const { heard, send, reaches } = await emoteRoom(await guestsOn(a, b));
  await reaches(0, 1, 'hello');
  send(0, 'wow');
  await until(() => heard[1].includes('wow'));
  await reaches(1, 0, 'luck');
  expect(heard.map((emotes) => emotes.filter((emote) => emote === 'wow').length)).toEqual([1, 1]);

  await redis.stop();
  await reaches(0, 0, 'oops');
  await redis.start();
  await reaches(0, 1, 'gg');
  expect(heard[1]).not.toContain('oops');
});

test('a node starts without Redis, warns once, and joins in when Redis comes', async () => {
  await redis.stop();
  const late = await extraNode({ REDIS_URL: redis.url.replace('//', '//default:hunter2@') });
  const { reaches } = await emoteRoom(await guestsOn(late, a));
  await redis.start();
  await reaches(0, 1, 'hello');
  await reaches(1, 0, 'luck');
  expect(late.output().match(/Redis is away/g)).toHaveLength(1);
  expect(late.output()).not.toContain('hunter2');
});

test('a friend on another node is online until that node dies', async () => {
  const doomed = await extraNode();
  const [me, friend] = await Promise.all([visitor(a).signUp('Ibn'), visitor(doomed).signUp('Ban')]);
  await me.api('PUT /api/friends/:name', { params: { name: 'Ban' } });
  await friend.api('PUT /api/friends/:name', { params: { name: 'Ibn' } });
  let online;
  me.connection.follow('friends', ({ friends }) => (online = friends.friends[0].online));
  await until(() => online === false);
  friend.connection.reconnect();
  await until(() => online);
  await doomed.stop('SIGKILL');
  await until(() => !online, 60_000);
});

test('a node recovers when its connections to the database go silent for good', async () => {
  const wire = await startTcpProxy([new URL(postgres.url).port]);
  closers.push(wire.close);
  const node = await extraNode({ DATABASE_URL: postgres.url.replace(/:\d+/, `:${wire.port}`) });
  const players = await guestsOn(node, a);
  const { matchId, matches } = await startRace(players);

  // The first move opens the connection that moves use.
  playLinks(matches[0], 1);
  await acknowledged(matches[0]);

  const { hello } = players[0].connection.state;
  wire.stall();
  playLinks(matches[0], 1);
  await until(() => matches[1].state.progress[0].links === 2, 60_000);
  await acknowledged(matches[0]);
  expect(players[0].connection.state.hello).not.toBe(hello);
  const sql = 'SELECT head FROM "Run" WHERE "matchId" = $1 ORDER BY seat';
  expect(await query(postgres.url, sql, [matchId])).toEqual([{ head: 2 }, { head: 0 }]);
});

test('an outage is a few lines in the log, and none has the password', async () => {
  const node = await extraNode({ DATABASE_URL: postgres.url.replace('@', ':hunter2@') });
  const [player] = await guestsOn(node);
  await player.startLevel(1);
  await postgres.stop();
  for (let i = 0; i < 100; i++) expect((await player.fetch('/api/me')).status).toBe(503);
  // An outage that ends between two probes is not logged at all.
  await until(() => node.output().includes('The database is away'));
  await postgres.start();
  await until(() => node.output().includes('The database is back'));
  // A line for each cause: it may be shutting down, refusing, or starting up.
  const away = node.output().match(/.*The database is away.*/g);
  const causes = away.map((line) => JSON.parse(line).err.message);
  expect(causes).toEqual([...new Set(causes)]);
  expect(node.output().split('\n').length).toBeLessThan(15);
  expect(node.output()).not.toContain('hunter2');
});

test("the fault suite's audit notices a lost link, a fork, a second settlement and a changed time", async () => {
  await countSettlements(postgres.url);
  const players = await guestsOn(a, b);
  const { matchId, matches } = await startRace(players);
  const racer = new Witness(players[0], () => 0);
  playLinks(matches[0]);
  await racer.race(matchId, new AbortController().signal);

  async function problemsAfter(change) {
    const sql = `UPDATE "Run" SET ${change} WHERE "matchId" = $1 AND seat = 0`;
    await query(postgres.url, sql, [matchId]);
    const { problems } = await audit(postgres.url, [...racer.claims.values()]);
    return problems.filter((problem) => problem.startsWith(matchId)).join();
  }
  expect(await problemsAfter('log = log')).toBe('');
  expect(await problemsAfter('result = result')).toContain('settled 2 times');
  const shown = shownOf(matches[0].state.view.setup, matches[0].run.game);
  racer.claims.set('', { matchId, seat: 0, shown: { ...shown, timeMs: shown.timeMs + 1 } });
  expect(await problemsAfter('log = log')).toContain('is stored as');
  expect(await problemsAfter(`log = regexp_replace(log, '\\d+', '99999')`)).toContain(
    'forked at 0',
  );
  expect(await problemsAfter(`log = ''`)).toContain('acknowledged and lost');
});
