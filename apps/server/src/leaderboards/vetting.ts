// What stands between a finished run and the leaderboards.
import { parseLog, startGame } from '@raiders/engine';
import type { Reward } from '@raiders/protocol';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';
import { linksOf } from '../matches/links.ts';
import type { Outcome, SeatedRun } from '../matches/match.ts';
import { recordScore, recordTime, timeBoard, type Boards } from './bests.ts';
import { signalsOf } from './signals.ts';

type Verdict = Pick<Reward, 'unranked' | 'held'>;

/** One signal puts the run before the moderators, and two hold it until they have looked. */
export async function vetRun(
  { clock, limits }: Context,
  tx: Tx,
  { id, game, log }: SeatedRun,
  { links, timeMs }: Outcome,
): Promise<Verdict> {
  if (limits.minMsPerLink === 0) return {};
  // Over the whole run, so that a burst after a stall does not count against anyone.
  if (timeMs < links * limits.minMsPerLink) return { unranked: 'pace' };

  const signals = signalsOf(linksOf(startGame(game.rules, game.opening), parseLog(log)));
  if (signals.length === 0) return {};
  const held = signals.length > 1;
  await tx.flag.create({
    data: { runId: id, signals, state: held ? 'held' : 'queued', at: new Date(clock.now()) },
  });
  return held ? { unranked: 'pace', held } : {};
}

/** A held run is recorded like any other, and its flag keeps it out of sight. */
export const isRecorded = ({ unranked, held }: Verdict): boolean => !unranked || held === true;

/** Vets a run, and enters it on a board and on that board's times. Its player is locked. */
export async function rankRun(
  context: Context,
  tx: Tx,
  { boards, board }: { boards: Boards; board: string },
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
  await recordScore(tx, boards, { ...entry, board, score: score.total });
  // That bonus is for a clear with no prop and no pause.
  if (score.flawless > 0)
    await recordTime(tx, boards, {
      ...entry,
      board: timeBoard(board),
      timeMs,
      points: score.total,
    });
  return verdict;
}
