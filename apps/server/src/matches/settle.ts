import { outcomesOf, type Outcome } from '@raiders/engine';
import { Reward } from '@raiders/protocol';
import type { Context } from '../context.ts';
import type { SqlTx, Tx } from '../db/transaction.ts';
import { catchUpBots } from './bots.ts';
import { phaseOf, settlesAt, type Match } from './match.ts';
import { closeMatch, MATCHES, setDue } from './store.ts';

/** Settles a locked match if it is over, and otherwise notes when to look at it again. */
export function settleIfOver(context: Context, tx: Tx, match: Match): Promise<void> {
  const { policy } = match;
  if (!policy.settle) return settleInSqlIfOver(context, tx, match);
  return settleWith(context, tx, match, (outcomes) =>
    policy.settle?.(context, tx, match, outcomes),
  );
}

/** The same, for a match whose mode has no `settle` that needs Prisma's models. */
export function settleInSqlIfOver(context: Context, tx: SqlTx, match: Match): Promise<void> {
  return settleWith(context, tx, match, (outcomes) =>
    match.policy.settleInSql?.(context, tx, match, outcomes),
  );
}

async function settleWith(
  context: Context,
  tx: SqlTx,
  match: Match,
  rewardsFor: (outcomes: Outcome[]) => Promise<Reward[]> | undefined,
): Promise<void> {
  const { feeds, clock, limits } = context;
  if (match.settled) return;
  const now = clock.now();
  const elapsed = now - match.startsAt;
  catchUpBots(match, elapsed, limits);
  if (phaseOf(match, now, limits) !== 'over')
    return setDue(tx, match.id, match.startsAt + settlesAt(match, limits));

  const outcomes = outcomesOf(
    match.runs.map(({ game }) => game),
    elapsed,
  );
  const rewards = await rewardsFor(outcomes);

  const runs = match.runs.map((run, seat) => ({
    ...run,
    script: [],
    result: {
      ...(outcomes[seat] as Outcome),
      reward: { ...rewards?.[seat], offBoards: run.offBoards },
    },
  }));
  const settled: Match = { ...match, settled: true, runs };
  await closeMatch(tx, settled);
  feeds.changed(tx, MATCHES, match.id, settled);
}
