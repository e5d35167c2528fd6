import { setTimeout as pause } from 'node:timers/promises';
import { percentile, show, sum, type Row } from '../report.ts';
import { LINKS_PER_RACE, RACE_MS, type Crowd } from './crowd.ts';

const SLICES = 5;
/** For a server to notice that its sockets have closed, and to save that. */
const EMPTYING_MS = 3000;

/** A crowd's figures, with a reading for each slice of the measured time. */
export interface Readings {
  readonly cpuMicrosPerLink: number[];
  readonly databaseMicrosPerLink: number[];
  readonly p99Ms: number[];
  /** Links acknowledged, as a share of what its players make when nothing holds them up. */
  readonly pace: number;
}

/** Watches a crowd that has arrived. Crowds that are watched together share their slices. */
export async function observe(crowd: Crowd, seconds: number): Promise<Readings> {
  const slices: { links: number; cpuMicros: number; databaseMicros: number; p99Ms: number }[] = [];
  const began = performance.now();
  let before = await crowd.server.usage();
  crowd.ackMs.length = 0;
  for (let slice = 1; slice <= SLICES; slice++) {
    await pause(Math.max(0, began + (seconds * 1000 * slice) / SLICES - performance.now()));
    const after = await crowd.server.usage();
    const ackMs = crowd.ackMs.splice(0);
    const cpuMicros = after.cpuMicros - before.cpuMicros;
    const databaseMicros = after.databaseMicros - before.databaseMicros;
    slices.push({ links: ackMs.length, cpuMicros, databaseMicros, p99Ms: percentile(ackMs, 0.99) });
    before = after;
  }
  const expected = (crowd.players * LINKS_PER_RACE * (performance.now() - began)) / RACE_MS;
  return {
    cpuMicrosPerLink: slices.map(({ cpuMicros, links }) => cpuMicros / links),
    databaseMicrosPerLink: slices.map(({ databaseMicros, links }) => databaseMicros / links),
    p99Ms: slices.map(({ p99Ms }) => p99Ms),
    pace: sum(slices.map(({ links }) => links)) / expected,
  };
}

/**
 * Sends a playing crowd away, and gives the heap that this frees for each player. An empty server
 * that is already warm keeps its compiled code, which would otherwise be charged to the players.
 */
export async function dismiss(crowd: Crowd): Promise<number> {
  const playing = await crowd.server.usage(true);
  await crowd.stop();
  crowd.leave();
  await pause(EMPTYING_MS);
  const empty = await crowd.server.usage(true);
  return (playing.heapBytes - empty.heapBytes) / crowd.players;
}

export function everyLink(measure: string, crowd: Crowd): Row {
  const { acknowledged, unanswered, faults } = crowd;
  const kinds = [...new Set(faults)].map((kind) => `; ${kind}`).join('');
  return {
    measure,
    value: unanswered + faults.length,
    figure: `${show(acknowledged)} links, ${unanswered} lost, ${faults.length} faults${kinds}`,
    target: 'all acknowledged',
    met: acknowledged > 0 && unanswered === 0 && faults.length === 0,
  };
}
