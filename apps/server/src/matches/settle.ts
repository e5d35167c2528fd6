import { clockPosition, phaseAt, placesOf, scoreOf, type Game } from '@raiders/engine';
import type { Reward } from '@raiders/protocol';
import type { Context } from '../platform/context.ts';
import type { Sql } from '../platform/sql.ts';
import { revealNext, settlesAt, type Match } from './match.ts';
import type { Mode, Outcome } from './modes.ts';
import { closeMatch, lockMatch, matchTopic, setDue } from './store.ts';

type Rewarder = (match: Match, outcomes: readonly Outcome[]) => Promise<Reward[]> | undefined;

/** Settles the match if it is over. Any node may try at any time: it takes effect once. */
export function settleIfOver(context: Context, mode: Mode, known: Match): Promise<void> {
  const { db, feeds, clock, limits } = context;

  async function settle(tx: Sql, reward?: Rewarder): Promise<void> {
    const match = await lockMatch(tx, known.id, known);
    if (!match || match.settled) return;

    const elapsed = clock.now() - match.startsAt;
    while (revealNext(match, elapsed));
    // A paused or relaxed run has no deadline, so it ends once it has been left for long enough.
    const abandonedAt = Math.max(...match.runs.map((run) => run.game.at)) + limits.idleRunMs;
    const endsAt = Math.min(settlesAt(match, limits), abandonedAt);
    if (elapsed < endsAt) return setDue(tx, match.id, match.startsAt + endsAt);

    const places = placesOf(match.runs.map((run) => run.game));
    const outcomeIn = (game: Game, seat: number) =>
      outcomeOf(game, places?.[seat] ?? null, elapsed);
    const outcomes = match.runs.map(({ game, seat }) => outcomeIn(game, seat));
    await mode.close?.(tx, match, outcomes);
    const rewards = await reward?.(match, outcomes);

    const runs = match.runs.map((run, seat) => ({
      ...run,
      script: [],
      result: { ...outcomeIn(run.game, seat), reward: rewards?.[seat] ?? {} },
    }));
    const settled: Match = { ...match, settled: true, runs };
    await closeMatch(tx, settled);
    feeds.changed(tx, matchTopic(match.id), settled);
  }

  // Only rewards need Prisma, and most races have none.
  return mode.earnsNothing?.(known.setup)
    ? db.sqlTransaction(settle)
    : db.transaction((tx) => settle(tx, (match, outcomes) => mode.reward?.(tx, match, outcomes)));
}

function outcomeOf(game: Game, place: number | null, elapsed: number): Outcome {
  const phase = phaseAt(game, elapsed);
  return {
    outcome: phase === 'playing' || phase === 'paused' ? 'unfinished' : phase,
    place,
    score: scoreOf(game),
    links: game.links,
    timeMs: clockPosition(game.clock, game.at),
  };
}
