import {
  dailyLayout,
  deal,
  formatBoard,
  parseBoard,
  rulesFor,
  type Board,
  type Rules,
} from '@raiders/engine';
import { lockPlayers } from '../accounts/players.ts';
import type { Tx } from '../db/transaction.ts';
import { StoredResult, StoredRules } from '../matches/stored.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { DAY_MS, dayOf } from '../ops/time.ts';
import { streakOf } from './days.ts';

export function dailyRoutes({ context, route, matches }: Services): void {
  const { db, clock, limits } = context;

  route('GET /api/daily', async ({ me }) => {
    const now = clock.now();
    const day = dayOf(now);
    const open = await matches.findOpen(me.id, 'daily');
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
    db.transaction(async (tx) => {
      await lockPlayers(tx, [me.id]);
      const key = { playerId: me.id, day: dayOf(clock.now()) };
      const tried = await tx.dailyTry.findUnique({
        where: { playerId_day: key },
        include: { match: true },
      });
      if (tried?.match.dueAt) return { matchId: tried.matchId };

      const matchId = await matches.startAlone(tx, me.id, {
        setup: { mode: 'daily', day: key.day, practice: tried !== null },
        ...(await boardOf(tx, key.day)),
        startsAt: clock.now() + limits.countdownMs,
        seats: [{ kind: 'player', playerId: me.id }],
      });
      if (!tried) await tx.dailyTry.create({ data: { ...key, matchId } });
      return { matchId };
    }),
  );
}

/** The day's first player causes the deal, so the board does not exist in advance. */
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
