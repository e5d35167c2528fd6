import { clockPosition, phaseAt, placesOf, scoreOf, type Game } from '@raiders/engine';
import type { Context } from '../platform/context.ts';
import { revealNext, settlesAt, type Match } from './match.ts';
import { modeOf, type Modes, type Outcome } from './modes.ts';
import { lockMatch } from './store.ts';

/** Settles the match if it is over. Any node may try at any time: it takes effect once. */
export function settleIfOver(
  context: Context,
  modes: Modes,
  id: string,
  known?: Match,
): Promise<void> {
  const { db, feeds, clock, limits } = context;
  return db.transaction(async (tx) => {
    const match = await lockMatch(tx, id, known);
    if (!match || match.settled) return;

    const elapsed = clock.now() - match.startsAt;
    while (revealNext(match, elapsed));
    // A paused or relaxed run has no deadline, so it ends once it has been left for long enough.
    const abandonedAt = Math.max(...match.runs.map((run) => run.game.at)) + limits.idleRunMs;
    const endsAt = Math.min(settlesAt(match, limits), abandonedAt);
    if (elapsed < endsAt) {
      await tx.match.update({ where: { id }, data: { dueAt: new Date(match.startsAt + endsAt) } });
      return;
    }

    const places = placesOf(match.runs.map((run) => run.game));
    const outcomes = match.runs.map(({ game, seat }) =>
      outcomeOf(game, places?.[seat] ?? null, elapsed),
    );
    const rewards = await modeOf(modes, match).settle?.(tx, match, outcomes);
    const closing = match.runs.map(({ id, seat, log, game }) => ({
      id,
      result: { ...outcomes[seat], reward: rewards?.[seat] ?? {} },
      // Written again, which cuts a script off where the match ended.
      log,
      head: game.head,
    }));
    await tx.$executeRaw`
      WITH settled AS (UPDATE "Match" SET "dueAt" = NULL WHERE id = ${id})
      UPDATE "Run" SET open = false, result = closing.result, log = closing.log, head = closing.head
      FROM jsonb_to_recordset(${JSON.stringify(closing)}::jsonb) AS closing(id text, result jsonb, log text, head int)
      WHERE "Run".id = closing.id`;
    feeds.changed(tx, `match:${id}`);
  });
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
