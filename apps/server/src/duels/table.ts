// A duel's stored outcome: its tries, their places, and the news of them.
import { placesOf } from '@raiders/engine';
import { newsChanged, tell, type Notice } from '../accounts/inbox.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { isCredible } from '../matches/standing.ts';
import type { Duel, Try } from './store.ts';

/** Once its run has been deleted, a try counts as it did before. */
function counts({ outcome, runId, unranked, place }: Try): boolean {
  return outcome !== null && (runId ? isCredible(unranked) : place !== null);
}

/** Places a locked duel's tries as a race's seats are placed, and returns those that count. */
export async function placeTries(
  tx: Tx,
  { id, tries }: Duel,
): Promise<(Try & { place: number })[]> {
  const counted = tries.filter(counts);
  const places = placesOf(
    counted.map(({ outcome, times, spared }) => {
      const at = times.at(-1) ?? 0;
      // Nobody waits for a player who gives up, so that counts as any other unfinished try.
      const ending = { pairsLeft: Number(outcome !== 'cleared'), resigned: false };
      return { ...ending, head: 1, at, lastLinkAt: at, links: times.length, credit: spared };
    }),
  );
  await tx.$executeRaw(prepared`
    UPDATE "Try" SET place = (${places ?? []}::int[])[array_position(${counted.map(({ serial }) => serial)}::int[], serial)]
    WHERE "heatId" = ${id}`);
  return counted.map((tried, index) => ({ ...tried, place: places?.[index] ?? 1 }));
}

/** Places a try that has just ended, and tells the players who finished earlier. */
export async function enterResult(
  context: Context,
  tx: Tx,
  duel: Duel,
  matchId: string,
): Promise<void> {
  const { feeds, clock } = context;
  const placed = await placeTries(tx, duel);
  const at = new Date(clock.now());
  const ended = duel.tries.filter(({ outcome }) => outcome);
  if (!duel.isLink && ended.length === 2) await closeDuel(context, tx, duel);
  // The friend's turn now shows the time to beat.
  else if (duel.inviteeId) await newsChanged(tx, [duel.inviteeId], feeds);

  const latest = placed.find((tried) => tried.matchId === matchId);
  const fromId = latest?.playerId;
  if (!fromId) return;
  const notices = placed.flatMap(({ playerId, place }): Notice[] => {
    const detail = place === latest.place ? 'tied' : place < latest.place ? 'won' : 'lost';
    return playerId && playerId !== fromId
      ? [{ playerId, kind: 'duel-result', subject: duel.id, fromId, detail, at }]
      : [];
  });
  await tell(tx, notices, feeds);
}

/** No more tries begin. Those that are under way run to their end. */
export async function closeDuel(
  { clock, feeds }: Context,
  tx: Tx,
  { id, inviteeId }: Pick<Duel, 'id' | 'inviteeId'>,
): Promise<void> {
  const now = new Date(clock.now());
  await tx.heat.updateMany({ where: { id, closesAt: { gt: now } }, data: { closesAt: now } });
  if (inviteeId) await newsChanged(tx, [inviteeId], feeds);
}
