import { deal, parseLog, raceLayout, rulesFor } from '@raiders/engine';
import { SPRINT_RUNS, type SprintView } from '@raiders/protocol';
import type { Queries } from '../db/transaction.ts';
import { startSolo } from '../matches/solo.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { WEEK_MS, weekOf } from '../ops/time.ts';

export function sprintRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;

  route('GET /api/sprint', async ({ me }) => {
    const now = clock.now();
    const [open] = await matches.findOpen(db.sql, me.id, 'sprint');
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
    await matches.settleEnded(playerId, 'sprint');
    return startSolo(matches, playerId, async (tx) => {
      const [open] = await matches.findOpen(tx, playerId, 'sprint');
      if (open) return { resume: open.matchId };

      const last = await tx.sprintRun.findFirst({
        where: { playerId },
        orderBy: { serial: 'desc' },
      });
      const layout = raceLayout('medium', 'still', secureRandom);
      return {
        setup: { mode: 'sprint' },
        rules: rulesFor(layout),
        board: deal(layout, secureRandom).board,
        countdown: true,
        async onStart(matchId) {
          const { id: runId } = await tx.run.findFirstOrThrow({ where: { matchId } });
          const earlier = last ? [...last.earlier, last.runId].slice(1 - SPRINT_RUNS) : [];
          await tx.sprintRun.create({
            data: { runId, playerId, week: weekOf(clock.now()), earlier },
          });
        },
      };
    });
  });
}

/** A player's own best times, whether or not they are ranked. */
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
