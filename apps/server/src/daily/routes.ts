import {
  dailyLayout,
  deal,
  formatBoard,
  parseBoard,
  rulesFor,
  type Board,
  type Rules,
} from '@raiders/engine';
import type { Tx } from '../db/transaction.ts';
import { startSolo } from '../matches/solo.ts';
import { resultOf, StoredRules } from '../matches/stored.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { DAY_MS, dayOf } from '../ops/time.ts';
import { readStreak } from './streak.ts';

export function dailyRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;

  route('GET /api/daily', async ({ me }) => {
    const now = clock.now();
    const day = dayOf(now);
    const games = await matches.findOpen(db.sql, me.id, 'daily');
    const open =
      games.find(({ setup }) => !setup.practice) ?? games.find(({ setup }) => setup.day === day);
    const { matchId } =
      (await db.prisma.dailyTry.findFirst({ where: { playerId: me.id, day } })) ?? {};
    const run = matchId && (await db.prisma.run.findFirst({ where: { matchId } }));
    return {
      day,
      endsInMs: DAY_MS - (now % DAY_MS),
      streak: await readStreak(db.sql, me.id, day, now),
      ranked: run ? { matchId, runId: run.id, result: run.result ? resultOf(run) : null } : null,
      open: open?.matchId ?? null,
    };
  });

  route('POST /api/daily/runs', ({ me }) =>
    startSolo(matches, me.id, async (tx) => {
      const key = { playerId: me.id, day: dayOf(clock.now()) };
      const where = { playerId_day: key };
      const tried = await tx.dailyTry.findUnique({ where });
      const games = (await matches.findOpen(tx, me.id, 'daily')).filter(
        ({ setup }) => setup.day === key.day,
      );
      const open = games.find(({ matchId }) => matchId === tried?.matchId) ?? games[0];
      if (open) return { resume: open.matchId };

      return {
        setup: { mode: 'daily', day: key.day, practice: tried !== null },
        ...(await boardOf(tx, key.day)),
        countdown: true,
        onStart: (matchId) =>
          tx.dailyTry.upsert({
            where,
            create: { ...key, matchId },
            update: { practisedAt: new Date(clock.now()) },
          }),
      };
    }),
  );
}

/** The first player of the day triggers the deal, so the board cannot leak in advance. */
async function boardOf(tx: Tx, day: string): Promise<{ rules: Rules; board: Board }> {
  const dealt = await tx.dailyBoard.findUnique({ where: { day } });
  if (dealt) return { rules: StoredRules.parse(dealt.rules), board: parseBoard(dealt.board) };
  const layout = dailyLayout(secureRandom);
  const board = formatBoard(deal(layout, secureRandom).board);
  await tx.dailyBoard.createMany({
    data: { day, board, rules: { ...rulesFor(layout) } },
    skipDuplicates: true,
  });
  return boardOf(tx, day);
}
