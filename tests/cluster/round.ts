import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { inRandomOrder, seededRandom } from '@raiders/engine';
import { raceOnce } from '../support/racer.ts';
import { until } from '../support/until.ts';
import { audit, countSettlements, type Absence } from './audit.ts';
import { startCluster, type Cluster } from './cluster.ts';
import { DECK, FAULTS, type FaultName, type Scene } from './faults.ts';
import { seatTables } from './tables.ts';
import { PATIENCE_MS } from './witness.ts';

interface Blow {
  readonly fault: FaultName;
  /** For each racing player who lost their socket, the time until their next link was answered. */
  readonly waits: number[];
}

interface Options {
  readonly count: number;
  /** Decides the faults and the pauses. Boards are the server's own, so no two rounds are alike. */
  readonly seed: number;
  readonly onBlow?: (blow: Blow, number: number) => void;
}

/** Deals faults to a new cluster during live races, lets the races end, and lists what went wrong. */
export async function playRound(options: Options) {
  const cluster = await startCluster();
  try {
    await countSettlements(cluster.postgres.url);
    const { blows, claims, absences } = await raceThroughFaults(cluster, options);
    const report = await audit(cluster.postgres.url, claims, absences);

    const logs = cluster.nodes.flatMap((node) => node.output().split('\n'));
    report.problems.push(...logs.filter((line) => /A (request|message) failed/.test(line)));
    return { ...report, blows };
  } finally {
    await cluster.close();
  }
}

async function raceThroughFaults(cluster: Cluster, options: Options) {
  const tables = await seatTables(cluster.balancer.url, options.seed);
  const racers = tables.flatMap((table) => table.racers);
  const callOff = new AbortController();
  const { signal } = callOff;
  setMaxListeners(Infinity, signal);
  const blows: Blow[] = [];
  const absences: Absence[] = [];
  const playing = new Set(tables);

  const play = tables.map(async (table) => {
    while (blows.length < options.count) {
      await raceOnce(table, signal);
      signal.throwIfAborted();
      await table.check?.();
    }
    playing.delete(table);
  });
  const harm = async () => {
    const scene = { cluster, racers, absences, random: seededRandom(options.seed) };
    for (let hand: FaultName[] = []; blows.length < options.count && !signal.aborted;) {
      if (hand.length === 0) hand = inRandomOrder(DECK, scene.random);
      const blow = await strike(scene, hand.pop() as FaultName);
      blows.push(blow);
      options.onBlow?.(blow, blows.length);
    }
    await until(() => playing.size === 0 || signal.aborted, PATIENCE_MS).catch(() => {
      const stuck = [...playing].map((table) => table.racers.map((racer) => racer.describe()));
      throw new Error(`These never finished: ${JSON.stringify(stuck)}`);
    });
  };

  const harming = harm();
  try {
    await Promise.all([...play, harming]);
  } finally {
    callOff.abort();
    // A fault that is under way would start its process again after the cluster had closed.
    await harming.catch(() => {});
    for (const { player } of racers) player.close();
  }
  return { blows, absences, claims: racers.flatMap(({ claims }) => [...claims.values()]) };
}

/** Waits until everyone is online and most are playing, so that no fault is wasted. */
async function strike(scene: Scene, fault: FaultName): Promise<Blow> {
  const { racers, random } = scene;
  await pause(500 * random());
  await until(() => racers.every(({ state }) => state.status === 'online'), PATIENCE_MS);
  await until(
    () => racers.filter(({ hasBoard }) => hasBoard).length > racers.length / 2,
    PATIENCE_MS,
  );
  for (const racer of racers) racer.probe();
  // Those links are now anywhere between the socket and the commit.
  await pause(10 * random());
  return { fault, waits: await FAULTS[fault](scene) };
}
