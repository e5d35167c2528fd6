import { hasEnded, outcomesOf, type Outcome } from '@raiders/engine';
import type { Reward } from '@raiders/protocol';
import type { Context } from '../context.ts';
import type { SqlTx, Tx } from '../db/transaction.ts';
import { catchUpBots } from './bots.ts';
import { phaseOf, settlesAt, type Match } from './match.ts';
import { judgeRun } from './standing.ts';
import { closeMatch, MATCHES, setDue } from './store.ts';

/** Settles a locked match if it is over, and otherwise notes when to look at it again. */
export async function settleIfOver(context: Context, tx: Tx, match: Match): Promise<void> {
  if (await isOver(context, tx, match)) await settleNow(context, tx, match);
}

/** The same, for a match whose mode has no `settle` that needs Prisma's models. */
export async function settleInSqlIfOver(context: Context, tx: SqlTx, match: Match): Promise<void> {
  if (!(await isOver(context, tx, match))) return;
  await storeResults(context, tx, match, (judged, outcomes) =>
    match.policy.settleInSql?.(context, tx, judged, outcomes),
  );
}

/** Settles a locked match as it stands. */
export function settleNow(context: Context, tx: Tx, match: Match): Promise<void> {
  const settle = match.policy.settle ?? match.policy.settleInSql;
  return storeResults(context, tx, match, (judged, outcomes) =>
    settle?.(context, tx, judged, outcomes),
  );
}

async function isOver(
  { clock, limits, uptime }: Context,
  tx: SqlTx,
  match: Match,
): Promise<boolean> {
  if (match.settled) return false;
  const now = clock.now();
  catchUpBots(match, now - match.startsAt, limits);
  const mayMove = match.runs.some(({ racer, game }) => racer.kind === 'player' && !hasEnded(game));
  if (phaseOf(match, now, limits) === 'over' && !(mayMove && uptime.isCatchingUp(match.startsAt)))
    return true;
  await setDue(tx, match.id, match.startsAt + settlesAt(match, limits));
  return false;
}

/** `rewardsFor` gets the match with its runs' standings. */
export async function storeResults(
  context: Context,
  tx: SqlTx,
  match: Match,
  rewardsFor: (judged: Match, outcomes: Outcome[]) => Promise<Reward[]> | Reward[] | undefined,
): Promise<void> {
  const games = match.runs.map(({ game }) => game);
  const outcomes = outcomesOf(games, context.clock.now() - match.startsAt);
  const judged = [];
  for (const run of match.runs)
    judged.push({
      ...run,
      unranked: await judgeRun(context, tx, match, run, outcomes[run.seat] as Outcome),
    });

  const rewards = await rewardsFor({ ...match, runs: judged }, outcomes);
  const runs = judged.map((run, seat) => ({
    ...run,
    script: [],
    result: {
      ...(outcomes[seat] as Outcome),
      reward: { ...rewards?.[seat], unranked: run.unranked },
    },
  }));
  const settled: Match = { ...match, settled: true, runs };
  await closeMatch(tx, settled);
  context.feeds.changed(tx, MATCHES, match.id, settled);
}
