import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS } from '@raiders/protocol';
import { dailyBackups } from '@raiders/server/backups/automatic';
import { DAY_MS } from '@raiders/server/ops/time';
import { startApp } from '../../support/app.ts';
import { copyRun } from '../../support/history.ts';
import { PASSWORD, playLinks, type HeadlessPlayer } from '../../support/player.ts';
import { until } from '../../support/until.ts';
import { defer } from '../cleanup.ts';
import { seedPlayers } from '../load/seed.ts';
import { startDatabase, type DatabaseKind } from '../load/servers.ts';
import { atMost, percentile, show, type Row } from '../report.ts';

const GUESTS = 100_000;
const RUNS = 10_000;
const CHORE_MS = 15 * 60_000;

/** How long links wait during long chores. In this process, which can bring a sweep forward. */
export async function measureChores(database: DatabaseKind): Promise<Row[]> {
  const serverUrl = database === 'postgres' ? await startDatabase() : '';
  const limits = { pollMs: LIMITS.pollMs, sweepMs: CHORE_MS, messagesPerSecond: 1000 };
  const app = await startApp({ serverUrl, limits });
  defer(app.close);
  const [bystander, veteran, account] = [await app.guest(), await app.guest(), await app.account()];
  await copyRun(app.db, (await veteran.clearLevel(1)).runId, RUNS);
  const seenAt = new Date(app.clock.now() - LIMITS.idleGuestMs - DAY_MS);
  await seedPlayers(app.db, { prefix: 'idle', count: GUESTS, seenAt });
  await app.db.pool.query('VACUUM ANALYZE');
  await app.db.pool.query('CHECKPOINT');

  const beside = (name: string, chore: () => Promise<unknown>) =>
    linkBeside(bystander, name, chore);
  const last = `idle${'9'.repeat(String(GUESTS).length - 1)}`;
  const backUp = dailyBackups(app.config, app.db, app.clock);
  return [
    ...(serverUrl ? [] : [await beside('The daily backup', backUp)]),
    await beside(`Exporting ${show(RUNS)} runs`, async () => {
      await (await veteran.fetch('/api/me/export')).arrayBuffer();
    }),
    await beside(`Merging ${show(RUNS)} runs`, () => veteran.signIn(account.me.name)),
    await beside(`Deleting ${show(RUNS)} runs`, () =>
      veteran.api('DELETE /api/me', { body: { password: PASSWORD } }),
    ),
    await beside(`Sweeping ${show(GUESTS)} guests`, async () => {
      await app.addNode({ limits: { ...limits, sweepMs: 1000 } });
      const left = () => app.db.prisma.player.count({ where: { id: last } });
      await until(async () => (await left()) === 0, CHORE_MS, 1000);
    }),
  ];
}

/** The longest that a link of this player waits while a chore runs. */
export async function linkBeside(
  player: HeadlessPlayer,
  name: string,
  chore: () => Promise<unknown>,
) {
  const waitsMs: number[] = [];
  let match = await player.startLevel(1, true);
  let tookMs = 0;
  const began = performance.now();
  const done = chore().finally(() => (tookMs = performance.now() - began));
  done.catch(() => {});
  while (!tookMs) {
    if (match.run?.game.pairsLeft === 1) {
      match.close();
      match = await player.startLevel(1, true);
    }
    const sentAt = performance.now();
    playLinks(match, 1);
    await until(() => match.run?.confirmed.head === match.run?.game.head, CHORE_MS, 1);
    waitsMs.push(performance.now() - sentAt);
    await pause(50);
  }
  await done;
  const detail = `p99 ${show(percentile(waitsMs, 0.99))} ms; it took ${show(tookMs / 1000)} s`;
  return atMost(`${name}: longest wait of a link`, percentile(waitsMs, 1), 100, ' ms', detail);
}
