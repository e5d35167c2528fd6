import { dailyBoard } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import { isInhuman, recordScore } from '../leaderboards/bests.ts';
import type { Mode, SetupOf } from '../matches/modes.ts';
import type { Context } from '../platform/context.ts';
import { dayOf } from './days.ts';

export function dailyMode(context: Context): Mode<SetupOf<'daily'>> {
  return {
    replaces: ['race', 'ghost'],
    mayWatch: ({ setup }, viewerId) => maySeeDailyBoard(context, setup.day, viewerId),

    async reward(tx, { setup, runs: [run] }, [outcome]) {
      if (setup.practice) return [{ unranked: 'practice' }];
      if (!run?.playerId || !outcome?.links) return [];
      if (isInhuman(outcome, context.limits)) return [{ unranked: 'pace' }];
      await lockPlayers(tx, [run.playerId]);
      // The day is the one that the run began on, even if it ended on the next.
      await recordScore(tx, {
        runId: run.id,
        playerId: run.playerId,
        board: dailyBoard(setup.day),
        score: outcome.score.total,
        achievedAt: new Date(context.clock.now()),
      });
      return [];
    },
  };
}

/** A board stays hidden from a viewer for as long as it could help their ranked try. */
export async function maySeeDailyBoard(
  { db, clock }: Context,
  day: string,
  viewerId: string | null,
): Promise<boolean> {
  const tried = await db.prisma.dailyTry.findUnique({
    where: { playerId_day: { playerId: viewerId ?? '', day } },
    select: { match: { select: { dueAt: true } } },
  });
  return tried ? tried.match.dueAt === null : day < dayOf(clock.now());
}
