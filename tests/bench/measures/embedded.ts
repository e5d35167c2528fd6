import { Crowd } from '../load/crowd.ts';
import { everyLink, observe } from '../load/observe.ts';
import { raceTable } from '../load/race-table.ts';
import { startGameServer } from '../load/servers.ts';
import { ratio, show, type Options, type Row } from '../report.ts';

/** A node on each database, under the same load at the same instant. */
export async function measureEmbedded({ players = 200, seconds }: Options): Promise<Row[]> {
  const embedded = new Crowd(await startGameServer('embedded'), players, raceTable());
  const postgres = new Crowd(await startGameServer('postgres'), players, raceTable());
  await Promise.all([embedded.arrive(), postgres.arrive()]);
  const [ours, theirs] = await Promise.all([
    observe(embedded, seconds),
    observe(postgres, seconds),
  ]);
  await embedded.stop();
  return [
    everyLink(`Embedded database, ${show(players)} players`, embedded),
    ratio("Embedded p99 against PostgreSQL's", [ours.p99Ms, theirs.p99Ms], 'ms', 2),
  ];
}
