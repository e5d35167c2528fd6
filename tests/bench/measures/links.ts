import { setTimeout as pause } from 'node:timers/promises';
import { bareTable } from '../load/bare-table.ts';
import { Crowd } from '../load/crowd.ts';
import { dismiss, everyLink, observe } from '../load/observe.ts';
import { raceTable } from '../load/race-table.ts';
import { startBareServer, startGameServer } from '../load/servers.ts';
import { atMost, median, ratio, show, type Options, type Row } from '../report.ts';

/** No race ends during the arrivals, so the code for that has yet to be compiled. */
const WARM_UP_MS = 20_000;

/** The game against the bare socket, under the same load at the same instant. */
export async function measureLinks({ players = 1000, seconds }: Options): Promise<Row[]> {
  const game = new Crowd(await startGameServer('postgres'), players, raceTable());
  const bare = new Crowd(await startBareServer(), players, bareTable);
  await Promise.all([game.arrive(), bare.arrive()]);
  await pause(WARM_UP_MS);
  const [ours, theirs] = await Promise.all([observe(game, seconds), observe(bare, seconds)]);
  const [ourHeap, theirHeap] = await Promise.all([dismiss(game), dismiss(bare)]);

  const load = `${show(players)} players`;
  const above = median(ours.p99Ms.map((ms, slice) => ms - (theirs.p99Ms[slice] ?? NaN)));
  const p99s = `${show(median(ours.p99Ms))} against ${show(median(theirs.p99Ms))} ms`;
  return [
    ratio(`CPU per link, ${load}`, [ours.cpuMicrosPerLink, theirs.cpuMicrosPerLink], 'µs', 2),
    atMost(`Acknowledgement p99 above the baseline's`, above, 20, ' ms', p99s),
    ratio('Heap per playing connection', [[ourHeap / 1000], [theirHeap / 1000]], 'KB', 3),
    everyLink(`Links, ${load}`, game),
  ];
}
