// Crowds that arrive together, on each database.
import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS, type FriendsView } from '@raiders/protocol';
import { HeadlessPlayer } from '../../support/player.ts';
import { until } from '../../support/until.ts';
import { withCleanup } from '../cleanup.ts';
import { seededPlayers, seedPlayers } from '../load/seed.ts';
import { DATABASES, startGameServer, type DatabaseKind, type Server } from '../load/servers.ts';
import { atMost, median, show, type Row } from '../report.ts';

const PATIENCE_MS = 60_000;
const RENEW_MS = 1000;
const RELOADS = 7;

/** Runs a measure on each database, and names its rows for that. */
export const onEach = (measure: (database: DatabaseKind) => Promise<Row[]>) => async () => {
  const rows: Row[] = [];
  for (const database of DATABASES)
    for (const row of await withCleanup(() => measure(database)))
      rows.push({ ...row, measure: `${row.measure} (${database})` });
  return rows;
};

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Guests who have the game open. */
async function gather(database: DatabaseKind, count: number): Promise<HeadlessPlayer[]> {
  const group = { prefix: 'guest', count };
  const server = await startGameServer(database, {}, (db) => seedPlayers(db, group));
  const players = seededPlayers(server.url, group);
  for (const { connection } of players)
    await until(() => connection.state.roundTripMs !== null, PATIENCE_MS, 1);
  return players;
}

/** Each does as the browser does: renews its ticket every second, and then goes to the room. */
export async function quickMatchRush(database: DatabaseKind): Promise<Row[]> {
  const players = await gather(database, 1000);
  const began = performance.now();
  async function seek(player: HeadlessPlayer) {
    const ask = () => player.api('PUT /api/queue');
    const code = await until(async () => (await ask()).code, PATIENCE_MS, RENEW_MS);
    const pairedMs = performance.now() - began;
    const raced = await new Promise<boolean>((resolve) =>
      player.connection.follow(`room:${code}`, (news) => {
        if (news.type === 'room' && news.room.phase !== 'pairing') resolve(!!news.room.matchId);
      }),
    );
    return { code, pairedMs, raced };
  }
  const found = await Promise.all(players.map(seek));
  const racing = `the last race began after ${show(performance.now() - began)} ms`;
  const astray = found.filter(
    ({ code, raced }) => !raced || found.filter((other) => other.code === code).length !== 2,
  );
  const lastMs = Math.max(...found.map(({ pairedMs }) => pairedMs));
  return [
    atMost('1,000 press quick match: all paired', lastMs, 5000, ' ms', racing),
    atMost('  left without a rival', astray.length, 0, ''),
  ];
}

export async function friendsRush(database: DatabaseKind): Promise<Row[]> {
  const circles = [100, 300].map((count) => ({ prefix: `of${count}-`, count, accounts: true }));
  const server = await startGameServer(database, {}, async (db) => {
    for (const circle of circles) await seedPlayers(db, circle);
    await db.pool.query(`INSERT INTO "Relation" SELECT a.id, b.id, 'friend'
      FROM "Player" a JOIN "Player" b ON left(a.id, 5) = left(b.id, 5) AND a.id <> b.id`);
  });
  const [few = [], many = []] = circles.map((circle) => seededPlayers(server.url, circle));

  await comeOnline(few);
  const costsMs: number[] = [];
  for (const player of few.slice(0, RELOADS)) {
    const idleMs = await cpuMsOf(server, () => {});
    costsMs.push((await cpuMsOf(server, () => reload(player))) - idleMs);
  }
  for (const player of few) player.close();
  return [
    atMost('One of 100 mutual friends reloads: CPU', median(costsMs), 50, ' ms'),
    atMost('300 mutual friends come online', await timed(() => comeOnline(many)), 5000, ' ms'),
  ];
}

/** Resolves once each sees all the others online. */
function comeOnline(players: readonly HeadlessPlayer[]) {
  const allThere = ({ friends }: FriendsView) => friends.every(({ online }) => online);
  const sees = ({ connection }: HeadlessPlayer) =>
    new Promise((resolve) =>
      connection.follow(
        'friends',
        (news) => news.type === 'friends' && allThere(news.friends) && resolve(null),
      ),
    );
  return Promise.all(players.map(sees));
}

/** Away for as long as a page takes to load. */
async function reload(player: HeadlessPlayer): Promise<void> {
  player.close();
  await pause(500);
  player.connection.reconnect();
}

/** The server's and its database's, over the work and the polls that tell of it. */
async function cpuMsOf(server: Server, work: () => unknown): Promise<number> {
  const before = await server.usage();
  await Promise.all([work(), pause(3 * LIMITS.pollMs)]);
  const after = await server.usage();
  return (after.cpuMicros + after.databaseMicros - before.cpuMicros - before.databaseMicros) / 1000;
}
