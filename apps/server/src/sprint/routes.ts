import { deal, parseLog, raceLayout, rulesFor } from '@raiders/engine';
import { SPRINT_RUNS, type SprintView } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Queries } from '../db/transaction.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { WEEK_MS, weekOf } from '../ops/time.ts';

export function sprintRoutes({ context, route, matches }: Services): void {
  const { db, clock, limits } = context;

  route('GET /api/sprint', async ({ me }) => {
    const now = clock.now();
    const open = await matches.findOpen(me.id, 'sprint');
    const last = await db.prisma.sprintRun.findFirst({
      where: { playerId: me.id, run: { open: false } },
      orderBy: { serial: 'desc' },
    });
    return {
      open: open?.matchId ?? null,
      runs: await db.prisma.sprintRun.findMany({
        where: { runId: { in: last ? [...last.earlier, last.runId] : [] } },
        select: { runId: true, timeMs: true },
        orderBy: { serial: 'asc' },
      }),
      averageMs: last?.averageMs ?? null,
      ...(await readBests(db.prisma, me.id)),
      weekEndsInMs: Date.parse(weekOf(now)) + WEEK_MS - now,
    };
  });

  route('POST /api/sprint/runs', async ({ me: { id: playerId } }) => {
    // The next board may be asked for before the last run's end has been noticed.
    const open = await matches.findOpen(playerId, 'sprint');
    if (open) await matches.settleIfOver(open.matchId);

    return db.transaction(async (tx) => {
      await lockPlayers(tx, [playerId]);
      const running = await tx.run.findFirst({
        where: { playerId, open: true, sprint: { isNot: null } },
      });
      if (running) return { matchId: running.matchId };

      const last = await tx.sprintRun.findFirst({
        where: { playerId },
        orderBy: { serial: 'desc' },
      });
      const layout = raceLayout('medium', 'still', secureRandom);
      const matchId = await matches.startAlone(tx, playerId, {
        setup: { mode: 'sprint' },
        rules: rulesFor(layout),
        board: deal(layout, secureRandom).board,
        startsAt: clock.now() + limits.countdownMs,
        seats: [{ kind: 'player', playerId }],
      });
      const { id: runId } = await tx.run.findFirstOrThrow({ where: { matchId } });
      const earlier = last ? [...last.earlier, last.runId].slice(1 - SPRINT_RUNS) : [];
      await tx.sprintRun.create({ data: { runId, playerId, week: weekOf(clock.now()), earlier } });
      return { matchId };
    });
  });
}

/** A player's own, ranked or not. */
export async function readBests(
  db: Queries,
  playerId: string,
): Promise<Pick<SprintView, 'best' | 'bestAverageMs'>> {
  const { _min } = await db.sprintRun.aggregate({ where: { playerId }, _min: { averageMs: true } });
  const fastest = await db.sprintRun.findFirst({
    where: { playerId, timeMs: { not: null } },
    orderBy: [{ timeMs: 'asc' }, { serial: 'asc' }],
    include: { run: { select: { log: true } } },
  });
  const splits = parseLog(fastest?.run.log ?? '').map(({ at }) => at);
  return {
    bestAverageMs: _min.averageMs,
    best: fastest && { runId: fastest.runId, timeMs: fastest.timeMs ?? 0, splits },
  };
}
