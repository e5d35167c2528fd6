import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import type { Random } from '@raiders/engine';
import { LIMITS } from '@raiders/protocol';
import { until } from '../support/until.ts';
import type { Absence } from './audit.ts';
import type { Cluster, Node } from './cluster.ts';
import { PATIENCE_MS, type Witness } from './witness.ts';

export interface Scene {
  readonly cluster: Cluster;
  readonly racers: readonly Witness[];
  readonly random: Random;
  readonly absences: Absence[];
}

/** Does harm and undoes it. Resolves with how long each player who lost their socket then waited. */
type Fault = (scene: Scene) => Promise<number[]>;

/** The most that may wait for the database in one node while it is away. */
const MOST_WAITING = 50;

/** Everyone with a board makes a link. Times the answers of those who had to reconnect for it. */
async function timeLinks({ racers }: Scene): Promise<number[]> {
  const started = performance.now();
  // Whoever keeps their moves is playing on meanwhile, and waits for nothing.
  const waits = racers
    .filter(({ player }) => !player.outbox)
    .map(async (racer) => {
      const { hello } = racer.state;
      const link = racer.probe();
      await link?.answered();
      return link && racer.state.hello !== hello ? [performance.now() - started] : [];
    });
  return (await Promise.all(waits)).flat();
}

async function stopNode(scene: Scene, node: Node, signal: NodeJS.Signals): Promise<number[]> {
  const [code, waits] = await Promise.all([node.stop(signal), timeLinks(scene)]);
  assert.equal(code, signal === 'SIGKILL' ? null : 0, 'The node had crashed, or stopped badly');
  await node.start();
  return waits;
}

async function killNode(scene: Scene): Promise<number[]> {
  const [a, b] = scene.cluster.nodes;
  const busier = (await a.metric('sockets')) > (await b.metric('sockets')) ? a : b;
  return stopNode(scene, busier, 'SIGKILL');
}

async function restartNodes(scene: Scene): Promise<number[]> {
  const waits = [];
  for (const node of scene.cluster.nodes) waits.push(...(await stopNode(scene, node, 'SIGTERM')));
  return waits;
}

async function restartPostgres(scene: Scene, signal: NodeJS.Signals): Promise<number[]> {
  const { cluster, racers, random } = scene;
  await cluster.postgres.stop(signal);
  const from = Date.now();
  const links = racers.map((racer) => racer.probe());
  await until(() => racers.every(({ state }) => state.status === 'reconnecting'));
  await pause(LIMITS.absenceMs + 1000 * random());
  for (const node of cluster.nodes) {
    assert.equal(await node.health(), 503);
    const waiting = (await node.metric('pool_waiting')) + (await node.metric('requests_waiting'));
    assert(waiting <= MOST_WAITING, `${waiting} queries wait for a database that is away`);
  }
  assert(!links.some((link) => link?.isAcknowledged()), 'Acknowledged without a database');
  scene.absences.push({ from, to: Date.now() });
  await cluster.postgres.start();
  return timeLinks(scene);
}

/** Long enough for races to be won meanwhile. */
async function loseEveryNode(scene: Scene, how: 'kill' | 'freeze'): Promise<number[]> {
  const { nodes } = scene.cluster;
  await Promise.all(
    nodes.map((node) => (how === 'kill' ? node.stop('SIGKILL') : node.signal('SIGSTOP'))),
  );
  const from = Date.now();
  await pause(4000 + 2000 * scene.random());
  scene.absences.push({ from, to: Date.now() });
  await Promise.all(nodes.map((node) => (how === 'kill' ? node.start() : node.signal('SIGCONT'))));
  return timeLinks(scene);
}

async function stopRedis(scene: Scene): Promise<number[]> {
  const { redis } = scene.cluster;
  await redis.stop();
  await pause(2000 * scene.random());
  const waits = await timeLinks(scene);
  assert.deepEqual(waits, [], 'Players lost their sockets along with Redis');
  await redis.start();
  return waits;
}

async function breakConnections(scene: Scene, how: 'cut' | 'stall'): Promise<number[]> {
  const before = scene.racers.map(({ state }) => state.hello);
  scene.cluster.balancer[how]();
  const waits = await timeLinks(scene);
  await until(() => scene.racers.every(({ state }, i) => state.hello !== before[i]), PATIENCE_MS);
  return waits;
}

export const FAULTS = {
  'kill -9 a node': killNode,
  'restart each node': restartNodes,
  'kill -9 every node': (scene) => loseEveryNode(scene, 'kill'),
  'freeze every node': (scene) => loseEveryNode(scene, 'freeze'),
  'restart PostgreSQL': (scene) => restartPostgres(scene, 'SIGINT'),
  'crash PostgreSQL': (scene) => restartPostgres(scene, 'SIGQUIT'),
  'stop Redis': stopRedis,
  'cut connections': (scene) => breakConnections(scene, 'cut'),
  'stall connections': (scene) => breakConnections(scene, 'stall'),
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;

/** Shuffled and dealt again for every twelve faults. */
export const DECK: readonly FaultName[] = [
  ...(Object.keys(FAULTS) as FaultName[]),
  'kill -9 a node',
  'kill -9 a node',
  'cut connections',
];
