import type { DuelResult, DuelSummary, DuelView } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import { maySeeHeat } from '../heats/heats.ts';
import type { Pending } from '../news/view.ts';
import { DUEL_PAIRS, whyNotEnter } from './duels.ts';
import { isOpen, loadDuel, loadDuels, type Duel } from './store.ts';

const DUELS_LISTED = 30;

function headingOf({ id, isLink, sender, invitee, sentAt, closesAt, declined }: Duel, now: number) {
  const state: DuelView['state'] = declined ? 'declined' : +closesAt > now ? 'open' : 'closed';
  return { id, isLink, sender, invitee, sentAt: +sentAt, closesAt: +closesAt, state };
}

export async function viewDuel(context: Context, id: string, viewerId?: string): Promise<DuelView> {
  const { db, clock } = context;
  const duel = await loadDuel(db.sql, id);
  const { tries, headStart, headStartFor: side } = duel;
  const seesGems = await maySeeHeat(context, id, viewerId ?? null);
  const running = tries.filter(({ outcome }) => !outcome);
  const last = tries.length + 1;

  const results = tries.flatMap(
    ({ playerId, player, place, outcome, spared, times, runId, unranked }): DuelResult[] => {
      if (!outcome || !(playerId ?? place)) return [];
      const figures = { player, place, outcome, spared, times, timeMs: times.at(-1) ?? 0 };
      return [
        { ...figures, unranked: (!place && unranked) || undefined, runId: seesGems ? runId : null },
      ];
    },
  );
  return {
    ...headingOf(duel, clock.now()),
    pairs: DUEL_PAIRS,
    headStart: side && headStart && { side, pairs: headStart.length },
    results: results.sort((a, b) => (a.place ?? last) - (b.place ?? last)),
    playing: running.flatMap(({ player }) => player ?? []),
    open: running.find(({ playerId }) => playerId === viewerId)?.matchId ?? null,
    refusal: await whyNotEnter(context, db.sql, duel, viewerId),
  };
}

/** The latest duels that a player has tried, and all those of theirs that are still open. */
export async function listDuels(context: Context, playerId: string): Promise<DuelSummary[]> {
  const { db, clock } = context;
  const tried = await db.prisma.try.findMany({
    where: { playerId, mode: 'duel' },
    orderBy: { startedAt: 'desc' },
    take: DUELS_LISTED,
    select: { heatId: true },
  });
  const open = await db.prisma.duel.findMany({
    where: { senderId: playerId, ...isOpen(context) },
    select: { id: true },
  });
  const ids = [...tried.map(({ heatId }) => heatId), ...open.map(({ id }) => id)];
  return (await loadDuels(db.sql, ids)).map((duel) => {
    const placed = duel.tries.filter(({ place }) => place);
    const place = placed.find((one) => one.playerId === playerId)?.place ?? null;
    const tied = placed.filter((one) => one.place === place).length > 1;
    return { ...headingOf(duel, clock.now()), results: placed.length, place, tied };
  });
}

/** The open duels that friends have sent a player, and that the player has not begun. */
export async function readTurns(
  { db, clock, limits }: Context,
  playerId: string,
): Promise<Pending[]> {
  const rows = await db.sql.$queryRaw<
    { id: string; fromId: string; sentAt: Date; closesAt: Date; timeMs: number | null }[]
  >(prepared`
    SELECT id, "senderId" AS "fromId", "sentAt", "closesAt",
      (SELECT times[cardinality(times)] FROM "Try" WHERE "heatId" = id AND outcome = 'cleared' AND place = 1 LIMIT 1) AS "timeMs"
    FROM "Duel" JOIN "Heat" USING (id)
    WHERE "inviteeId" = ${playerId} AND "senderId" IS NOT NULL
      AND "sentAt" > ${new Date(clock.now() - limits.duelMs)} AND "closesAt" > ${new Date(clock.now())}
      AND (SELECT true FROM "Try" WHERE "heatId" = id AND "playerId" = ${playerId}) IS NULL`);
  return rows.map(({ id, fromId, sentAt, closesAt, timeMs }) => ({
    kind: 'turn',
    href: `/duel/${id}`,
    fromId,
    at: +sentAt,
    expiresAt: +closesAt,
    timeMs: timeMs ?? undefined,
  }));
}
