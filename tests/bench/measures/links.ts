import { setTimeout as pause } from 'node:timers/promises';
import { bareTable } from '../load/bare-table.ts';
import { Crowd } from '../load/crowd.ts';
import { dismiss, everyLink, observe } from '../load/observe.ts';
import { raceTable } from '../load/race-table.ts';
import { startBareServer, startGameServer } from '../load/servers.ts';
import { atMost, median, ratio, show, type Options, type Row } from '../report.ts';

/** No race ends during the arrivals, so the code for that has yet to be compiled. */
const WARM_UP_MS = 20_000;

async function sideBySide(a: Crowd, b: Crowd, seconds: number) {
  await Promise.all([a.arrive(), b.arrive()]);
  await pause(WARM_UP_MS);
  return Promise.all([observe(a, seconds), observe(b, seconds)]);
}

/** The game against the bare socket, under the same load at the same instant. */
export async function measureLinks({ players = 1000, seconds }: Options): Promise<Row[]> {
  const game = new Crowd(await startGameServer('postgres'), players, raceTable());
  const bare = new Crowd(await startBareServer(), players, bareTable);
  const [ours, theirs] = await sideBySide(game, bare, seconds);
  const [ourHeap, theirHeap] = await Promise.all([dismiss(game), dismiss(bare)]);

  const load = `${show(players)} players`;
  const above = median(ours.p99Ms.map((ms, slice) => ms - (theirs.p99Ms[slice] ?? NaN)));
  const p99s = `${show(median(ours.p99Ms))} against ${show(median(theirs.p99Ms))} ms`;
  const inAll = ours.cpuMicrosPerLink.map(
    (us, slice) => us + (ours.databaseMicrosPerLink[slice] ?? NaN),
  );
  return [
    ratio(`CPU per link, ${load}`, [ours.cpuMicrosPerLink, theirs.cpuMicrosPerLink], 'µs', 2),
    ratio("  with PostgreSQL's share", [inAll, theirs.cpuMicrosPerLink], 'µs', 3),
    atMost(`Acknowledgement p99 above the baseline's`, above, 20, ' ms', p99s),
    ratio('Heap per playing connection', [[ourHeap / 1000], [theirHeap / 1000]], 'KB', 3),
    everyLink(`Links, ${load}`, game),
  ];
}

/** Against a baseline that commits to the same PostgreSQL, and so meets the same disk stalls. */
export async function measureDurable({ players = 1000, seconds }: Options): Promise<Row[]> {
  const game = new Crowd(await startGameServer('postgres'), players, raceTable());
  const durable = new Crowd(await startBareServer(game.server.postgresUrl), players, bareTable);
  const [ours, theirs] = await sideBySide(game, durable, seconds);
  return [
    ratio(
      'Acknowledgement p99, against the durable baseline',
      [ours.p99Ms, theirs.p99Ms],
      'ms',
      1.25,
    ),
  ];
}
