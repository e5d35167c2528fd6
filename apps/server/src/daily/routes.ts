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
import { StoredResult, StoredRules } from '../matches/stored.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { DAY_MS, dayOf } from '../ops/time.ts';
import { streakOf } from './days.ts';

export function dailyRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;

  route('GET /api/daily', async ({ me }) => {
    const now = clock.now();
    const day = dayOf(now);
    const [open] = await matches.findOpen(db.sql, me.id, 'daily');
    const tries = await db.prisma.dailyTry.findMany({ where: { playerId: me.id } });
    const matchId = tries.find((tried) => tried.day === day)?.matchId;
    const run = matchId && (await db.prisma.run.findFirst({ where: { matchId } }));
    return {
      day,
      endsInMs: DAY_MS - (now % DAY_MS),
      streak: streakOf(new Set(tries.map((tried) => tried.day)), now),
      ranked: run
        ? { matchId, runId: run.id, result: StoredResult.nullable().parse(run.result) }
        : null,
      open: open?.matchId ?? null,
    };
  });

  route('POST /api/daily/runs', ({ me }) =>
    startSolo(matches, me.id, async (tx) => {
      const key = { playerId: me.id, day: dayOf(clock.now()) };
      const tried = await tx.dailyTry.findUnique({
        where: { playerId_day: key },
        include: { match: true },
      });
      if (tried?.match.dueAt) return { resume: tried.matchId };

      return {
        setup: { mode: 'daily', day: key.day, practice: tried !== null },
        ...(await boardOf(tx, key.day)),
        countdown: true,
        onStart: async (matchId) => tried ?? tx.dailyTry.create({ data: { ...key, matchId } }),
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
