// Every endpoint and chore, on a usual server of a year's age and on one that is ten times as large.
import { setTimeout as pause } from 'node:timers/promises';
import { createApi } from '@raiders/client';
import { ENDPOINTS, type EndpointName } from '@raiders/protocol';
import { vacuumBloatedTables } from '@raiders/server/db/vacuum';
import { playTry } from '../../support/friends.ts';
import { PASSWORD, type HeadlessPlayer } from '../../support/player.ts';
import { CALLS } from '../load/calls.ts';
import { startOldServer, type OldServer } from '../load/old-server.ts';
import { timeQueries } from '../load/queries.ts';
import { startDatabase, type DatabaseKind } from '../load/servers.ts';
import { atMost, median, note, show, type Row } from '../report.ts';
import { linkBeside } from './chores.ts';

const SCALE = 10;
const READ_MS = 20;
const MOST_GROWTH = 2;
const SWEEPS = 3;
const SWEEP_MS = 2000;
/** Below this, a ratio says more of the machine's noise than of the query. */
const NOISE_MS = 1;
const REPEATS = { reads: 15, writes: 3 };
/** They download everything, in small steps. */
const DOWNLOADS: readonly EndpointName[] = [
  'GET /api/me/export',
  'GET /api/clubs/:code/results.csv',
];

const isRead = (name: EndpointName) => name.startsWith('GET') && !DOWNLOADS.includes(name);
/** Reads come first, before the writes have added anything. */
const NAMES = (Object.keys(ENDPOINTS) as EndpointName[]).sort(
  (a, b) => Number(isRead(b)) - Number(isRead(a)),
);

export async function measureEndpoints(database: DatabaseKind): Promise<Row[]> {
  const serverUrl = database === 'postgres' ? await startDatabase() : '';
  const servers = [
    await startOldServer(serverUrl, 1),
    await startOldServer(serverUrl, SCALE),
  ] as const;
  const [usual, large] = await timeAll(servers);
  const [, server] = servers;

  const reads = NAMES.filter(isRead).map((name) => {
    const [before = NaN, ms = NaN] = [usual.get(name), large.get(name)];
    return { name, ms, before, growth: ms / Math.max(before, NOISE_MS) };
  });
  const writes = NAMES.filter((name) => !name.startsWith('GET'));
  const [slowestWrite] = writes.sort((a, b) => Number(large.get(b)) - Number(large.get(a)));
  const writeMs = Number(large.get(slowestWrite as EndpointName));
  const isShown = ({ ms, growth }: (typeof reads)[number], place: number) =>
    place < 5 || ms > READ_MS || growth > MOST_GROWTH;

  const bystander = await server.app.guest();
  return [
    ...reads
      .sort((a, b) => b.ms - a.ms)
      .filter(isShown)
      .flatMap(({ name, ms, before, growth }) => [
        atMost(`${name}: database time`, ms, READ_MS, ' ms'),
        atMost('  against a usual server', growth, MOST_GROWTH, '×', `${show(before)} ms there`),
      ]),
    note(
      `The slowest of ${writes.length} writes`,
      writeMs,
      `${show(writeMs)} ms (${slowestWrite})`,
    ),
    await linkBeside(bystander, `All ${NAMES.length} endpoints`, async () => {
      for (const name of NAMES) for (const call of await prepare(server, name)) await call();
    }),
    await linkBeside(bystander, 'The first sweeps', () => sweep(server)),
    await timeSweep(server),
    await linkBeside(bystander, "Settling a veteran's games", () => playEachMode(server)),
    await linkBeside(bystander, 'Deleting a veteran', () =>
      send(server.rival, 'DELETE /api/me', { body: { password: PASSWORD } }),
    ),
    ...(serverUrl ? [] : [await vacuumBeside(bystander, server)]),
  ];
}

type Times = Map<EndpointName, number>;

/**
 * Each endpoint's database time on each server: the median of its calls, for the slowest of its kinds
 * of call. The servers take turns, since the machine's speed drifts.
 */
async function timeAll(servers: readonly [OldServer, OldServer]): Promise<[Times, Times]> {
  // The first calls compile the embedded database's code, and plan its statements.
  for (let repeat = 0; repeat < REPEATS.reads; repeat++)
    for (const server of servers)
      for (const name of NAMES.filter(isRead))
        for (const call of await prepare(server, name)) await call();

  const times: [Times, Times] = [new Map(), new Map()];
  for (const name of NAMES.filter((one) => !DOWNLOADS.includes(one))) {
    const samples = servers.map((server) => ({ server, kinds: [] as number[][] }));
    for (let repeat = 0; repeat < REPEATS[isRead(name) ? 'reads' : 'writes']; repeat++)
      for (const { server, kinds } of samples)
        for (const [kind, call] of (await prepare(server, name)).entries())
          (kinds[kind] ??= []).push(await timeQueries(call));
    samples.forEach(({ kinds }, index) => times[index]?.set(name, Math.max(...kinds.map(median))));
  }
  return times;
}

async function prepare(server: OldServer, name: EndpointName) {
  return [await CALLS[name](server)].flat().map(({ by = server.me, ...request }) => async () => {
    await send(by, name, request).catch((error: unknown) => {
      throw new Error(`${name}: ${String(error)}`);
    });
  });
}

/** As `player.api`, but with no time limit, and for an answer that may be large or no JSON at all. */
function send(player: HeadlessPlayer, name: EndpointName, request: object): Promise<unknown> {
  const api = createApi(async (path, init) => {
    const response = await player.fetch(path, { ...init, signal: null });
    if (!response.ok) return response;
    await response.arrayBuffer();
    return Response.json({});
  });
  return api(name, request as never);
}

async function playEachMode({ me: veteran, rival }: OldServer): Promise<void> {
  // The change of password has closed the old tab's socket.
  const me = veteran.newTab();
  await me.clearLevel(1);
  for (const start of ['POST /api/sprint/runs', 'POST /api/ranked/runs'] as const)
    await playTry(me, await me.api(start));
  await playTry(me, await me.api('POST /api/expedition/runs', { body: { relaxed: true } }));
  await playTry(me, await me.api('POST /api/duels', { body: rival.me }));
}

/** Another node, which sweeps a few times. */
async function sweep({ app }: OldServer): Promise<void> {
  const node = await app.addNode({ limits: { ...app.limits, sweepMs: SWEEP_MS } });
  await pause((SWEEPS + 0.9) * SWEEP_MS);
  await node.close();
}

async function timeSweep(server: OldServer): Promise<Row> {
  const ms = (await timeQueries(() => sweep(server))) / SWEEPS;
  return note('A later sweep: database time', ms, `${show(ms)} ms`);
}

/** The largest table has had as many moves as make it due. */
async function vacuumBeside(
  bystander: HeadlessPlayer,
  { app: { db, clock } }: OldServer,
): Promise<Row> {
  await db.pool.query('UPDATE "Run" SET head = head WHERE serial % 4 = 0');
  await db.pool.query('SELECT pg_stat_force_next_flush()');
  return linkBeside(bystander, 'Vacuuming', () => vacuumBloatedTables(db.pool, clock.now()));
}
