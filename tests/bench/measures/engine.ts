import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { defer } from '../cleanup.ts';
import { bareTable } from '../load/bare-table.ts';
import { Crowd } from '../load/crowd.ts';
import { observe, SLICES } from '../load/observe.ts';
import { startBareServer } from '../load/servers.ts';
import { ratio, type Options, type Row } from '../report.ts';
import type { EngineCosts } from './engine-work.ts';

/** The engine's own work, while the baseline serves its load. */
export async function measureEngine({ players = 1000, seconds }: Options): Promise<Row[]> {
  const worker = fork(new URL('engine-work.ts', import.meta.url));
  defer(() => worker.kill());
  async function work(): Promise<EngineCosts> {
    worker.send('work');
    const [costs] = await once(worker, 'message', { signal: AbortSignal.timeout(60_000) });
    return costs;
  }

  const bare = new Crowd(await startBareServer(), players, bareTable);
  await Promise.all([bare.arrive(), work()]);
  const observed = observe(bare, seconds);
  const rounds: EngineCosts[] = [];
  while (rounds.length < SLICES) {
    const [costs] = await Promise.all([work(), pause((seconds * 1000) / SLICES)]);
    rounds.push(costs);
  }

  const { cpuMicrosPerLink } = await observed;
  const steps = rounds.map(({ stepMicros }) => stepMicros);
  const deals = rounds.map(({ dealMicros }) => dealMicros);
  return [
    ratio("step against the baseline's move", [steps, cpuMicrosPerLink], 'µs', 0.1),
    ratio("A 10×14 deal against the baseline's move", [deals, cpuMicrosPerLink], 'µs', 20),
  ];
}
