// Starting a match that one player asks for: a level, a daily board, a sprint and the like.
import { lockPlayers } from '../accounts/players.ts';
import type { Tx } from '../db/transaction.ts';
import { throttle } from '../http/throttle.ts';
import type { Matches } from './matches.ts';
import type { NewMatch, Seat } from './store.ts';

export interface SoloMatch
  extends Pick<NewMatch, 'setup' | 'rules' | 'board'>, Pick<Seat, 'headStart'> {
  /** The clock starts after a countdown, instead of at once. */
  readonly countdown?: boolean;
  /** A recorded rival, in a second seat. */
  readonly rival?: Seat;
  /** Stores whatever else the mode keeps about the new match, in the same transaction. */
  onStart?(matchId: string): Promise<unknown>;
}

/**
 * `plan` describes a new match, or names an open one to resume. It runs with the player locked, so
 * the second of two taps sees what the first has started.
 */
export function startSolo(
  matches: Matches,
  playerId: string,
  plan: (tx: Tx) => Promise<SoloMatch | { resume: string }>,
): Promise<{ matchId: string }> {
  const { db, clock, limits } = matches.context;
  return db.transaction(async (tx) => {
    await lockPlayers(tx, [playerId]);
    const planned = await plan(tx);
    if ('resume' in planned) return { matchId: planned.resume };

    await throttle(matches.context, 'startsPerHour', playerId, tx);
    const { countdown, rival, headStart, onStart, ...match } = planned;
    const player: Seat = { kind: 'player', playerId, headStart };
    const matchId = await matches.start(tx, {
      ...match,
      startsAt: clock.now() + (countdown ? limits.countdownMs : 0),
      seats: rival ? [player, rival] : [player],
    });
    await onStart?.(matchId);
    return { matchId };
  });
}
