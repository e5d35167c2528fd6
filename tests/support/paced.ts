import type { MatchClient } from '@raiders/client';
import type { Entry } from '@raiders/engine';
import { resultOf, type HeadlessPlayer } from './player.ts';
import { until } from './until.ts';

/** Plays a written log at its own times, by moving the app's clock on. */
export async function playAtItsPace(
  clock: { advance(ms: number): unknown },
  player: HeadlessPlayer,
  match: MatchClient,
  log: readonly Entry[],
) {
  const topic = `match:${match.state.view?.id}`;
  const seat = match.state.view?.seat ?? 0;
  for (const [seq, { command, at }] of log.entries()) {
    clock.advance(at - (log[seq - 1]?.at ?? 0));
    player.connection.send({ type: 'move', topic, seat, seq, at, command });
    await until(() => (match.run?.confirmed.head ?? 0) > seq);
  }
  return resultOf(match);
}

/** Lets time pass for the server and the players alike. With the server's clock alone, their moves would be late. */
export async function letTimePass(
  clock: { advance(ms: number): unknown },
  ms: number,
  ...matches: MatchClient[]
): Promise<void> {
  const before = matches.map((match) => match.elapsed());
  clock.advance(ms);
  for (const match of matches) match.reload();
  await until(() =>
    matches.every((match, index) => match.elapsed() - (before[index] ?? 0) > ms / 2),
  );
}
