import { compareRuns, countedOf, linkTimesOf, parseLog, type Outcome } from '@raiders/engine';
import type { Reward, SetupOf } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';
import { endTry } from '../heats/heats.ts';
import type { Match, SeatedRun } from '../matches/match.ts';
import { mayRank } from '../matches/standing.ts';
import { rateRun } from '../ratings/ratings.ts';

/** Rates the run against its rival's, and adds it to the pool. The rival's rating is not touched. */
export async function settleRace(
  context: Context,
  tx: Tx,
  match: Match<SetupOf<'ranked'>>,
  played: Outcome,
): Promise<Reward> {
  const run = match.runs[0] as SeatedRun;
  // A late log settles the run again, but never changes the race's result.
  if (run.result) return run.result.reward;
  if (!run.playerId) return {};

  await lockPlayers(tx, [run.playerId]);
  await endTry(context, tx, match, played);
  const rival = await tx.pairing.findUniqueOrThrow({ where: { matchId: match.id } });
  const { startsAt, rules, setup } = match;
  const counted = countedOf(played);
  const comparison = compareRuns(counted, rival, rules.timeLimitMs);
  const { won, strength } = comparison;

  const isOnTime = counted === played && played.outcome === 'cleared';
  if (isOnTime && mayRank(run)) {
    const { closesAt } = await tx.heat.findUniqueOrThrow({ where: { id: setup.heat } });
    await tx.recording.create({
      data: {
        runId: run.id,
        heatId: setup.heat,
        closesAt,
        strength: Math.round(strength),
        times: linkTimesOf(parseLog(run.log)),
        recordedAt: new Date(startsAt),
      },
    });
  }

  const wasCutOff =
    counted.outcome === 'timeout' &&
    context.uptime.wasAbsentBetween(startsAt, startsAt + rules.timeLimitMs);
  if (wasCutOff && !won) return { unrated: 'absence' };
  if (!rival.rated) return { won, unrated: 'merged' };
  // As in a live race, a run that is not ranked can lose points but not win them.
  if (won && run.unranked) return { won };
  return { won, rating: await rateRun(context, tx, run.playerId, run.id, comparison) };
}
