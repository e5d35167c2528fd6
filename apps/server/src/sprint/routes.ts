import { deal, raceLayout, rulesFor } from '@raiders/engine';
import { SPRINT_RUNS } from '@raiders/protocol';
import { startSolo } from '../matches/solo.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { WEEK_MS, weekOf } from '../ops/time.ts';
import { readBestAverage, readBestRun, readLastFive } from './record.ts';

export function sprintRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;

  route('GET /api/sprint', async ({ me }) => {
    const now = clock.now();
    const [open] = await matches.findOpen(db.sql, me.id, 'sprint');
    return {
      open: open?.matchId ?? null,
      ...(await readLastFive(db.prisma, me.id, weekOf(now))),
      bestAverageMs: await readBestAverage(db.prisma, me.id),
      best: await readBestRun(db.prisma, me.id),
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
