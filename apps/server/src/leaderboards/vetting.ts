// The checks that a finished run must pass to reach the leaderboards.
import { parseLog, startGame, type Outcome } from '@raiders/engine';
import type { Reward } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx, Tx } from '../db/transaction.ts';
import { linksOf } from '../matches/links.ts';
import type { SeatedRun } from '../matches/match.ts';
import { recordScore, recordTime, timeLeaderboard, type Leaderboards } from './bests.ts';
import { signalsOf } from './signals.ts';

type Verdict = Pick<Reward, 'unranked' | 'held'>;

/**
 * One signal queues the run for the moderators. Two also keep it off the leaderboards until they
 * have looked.
 */
export async function vetRun(
  { clock, limits }: Context,
  tx: SqlTx,
  { id, game, log }: SeatedRun,
  { links, timeMs }: Outcome,
): Promise<Verdict> {
  if (limits.minMsPerLink === 0) return {};
  // Averaged over the whole run, so that a burst of moves after a network stall is not held against
  // anyone.
  if (timeMs < links * limits.minMsPerLink) return { unranked: 'pace' };

  const signals = signalsOf(linksOf(startGame(game.rules, game.opening), parseLog(log)));
  if (signals.length === 0) return {};
  const held = signals.length > 1;
  await tx.$executeRaw(prepared`
    INSERT INTO "Flag" ("runId", signals, state, at)
    VALUES (${id}, ${signals}, ${held ? 'held' : 'queued'}, ${new Date(clock.now())})`);
  return held ? { unranked: 'pace', held } : {};
}

/** A held run is recorded like any other, and its flag keeps it out of sight. */
export const isRecorded = ({ unranked, held }: Verdict): boolean => !unranked || held === true;

/**
 * Checks a run, and records it on a leaderboard and on that leaderboard's times. The caller locks
 * the player.
 */
export async function rankRun(
  context: Context,
  tx: Tx,
  { leaderboards, board }: { leaderboards: Leaderboards; board: string },
  run: SeatedRun,
  outcome: Outcome,
): Promise<Verdict> {
  if (run.offBoards) return {};
  const verdict = await vetRun(context, tx, run, outcome);
  if (!run.playerId || !isRecorded(verdict)) return verdict;
  const { score, timeMs } = outcome;
  const entry = {
    runId: run.id,
    playerId: run.playerId,
    achievedAt: new Date(context.clock.now()),
  };
  await recordScore(tx, leaderboards, { ...entry, board, score: score.total });
  // Only a clear with no prop and no pause, which is what `flawless` rewards, is ranked by time.
  if (score.flawless > 0)
    await recordTime(tx, leaderboards, {
      ...entry,
      board: timeLeaderboard(board),
      timeMs,
      points: score.total,
    });
  return verdict;
}
