import type { Outcome } from '@raiders/engine';
import type { Profile, Reward } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Queries, SqlTx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { setBest } from '../leaderboards/bests.ts';
import type { SeatedRun } from '../matches/match.ts';
import { DAY_MS } from '../ops/time.ts';
import { NEWCOMER, shown, skillsAfter, type Skill } from './skill.ts';

interface Rated {
  readonly playerId: string;
  readonly runId: string;
  readonly place: number;
  /** A racer who barely played loses rating as usual, but their rival gains none. */
  readonly barelyPlayed: boolean;
}

/** A rating is provisional, and off the leaderboard, until it rests on this many races. */
const ESTABLISHED_AFTER = 5;
const GRAPH_POINTS = 100;
/** Under this share of the board's links, a racer has barely played. */
const BARELY = 1 / 8;
/** A player's newest rating that meets a condition. */
async function findRating(tx: SqlTx, playerId: string, where = Prisma.sql`true`) {
  const [row] = await tx.$queryRaw<(typeof NEWCOMER)[]>(prepared`
    SELECT mu, sigma, number FROM "Rating" WHERE "playerId" = ${playerId} AND ${where}
    ORDER BY number DESC LIMIT 1`);
  return row ?? null;
}

/** Returns the players' ratings, in the order of `playerIds`. */
export async function ratingsOf(tx: SqlTx, playerIds: readonly string[]): Promise<number[]> {
  const rows = await tx.$queryRaw<{ mu: number | null }[]>(prepared`
    SELECT (SELECT mu FROM "Rating" WHERE "playerId" = id ORDER BY number DESC LIMIT 1)
    FROM unnest(${playerIds}::text[]) WITH ORDINALITY AS player(id, place) ORDER BY place`);
  return rows.map(({ mu }) => shown({ mu: mu ?? NEWCOMER.mu }));
}

/**
 * Only two accounts are rated, and only a few times a day, so that one cannot be used to boost the
 * other.
 */
export async function mayRate(
  { clock, limits }: Context,
  tx: SqlTx,
  playerId: string,
  rivalId: string,
): Promise<boolean> {
  const accounts = await tx.$queryRaw<unknown[]>(prepared`
    SELECT FROM "Player" WHERE id IN (${playerId}, ${rivalId}) AND "nameKey" IS NOT NULL`);
  if (accounts.length < 2) return false;
  const today = new Date(clock.now() - (clock.now() % DAY_MS));
  // Count distinct times: a walkover stores a row for the loser only, and any other race stores
  // two.
  const races = await tx.$queryRaw<unknown[]>(prepared`
    SELECT DISTINCT at FROM "Rating" WHERE at >= ${today}
      AND ("playerId", "rivalId") IN ((${playerId}, ${rivalId}), (${rivalId}, ${playerId}))`);
  return races.length < limits.ratedRacesPerPairPerDay;
}

/**
 * A race that was won faster than a person can play is not rated, so nobody loses rating to a
 * script.
 */
export async function settleRatedRace(
  context: Context,
  tx: SqlTx,
  runs: readonly SeatedRun[],
  outcomes: readonly Outcome[],
): Promise<Reward[]> {
  const seats: Rated[] = [];
  for (const { id: runId, playerId, game, seat, unranked } of runs) {
    const place = outcomes[seat]?.place;
    if (!playerId || !place || (place === 1 && unranked)) return [];
    seats.push({ playerId, runId, place, barelyPlayed: game.links < BARELY * game.pairs });
  }
  const [a, b] = seats;
  return a && b ? rateRace(context, tx, a, b) : [];
}

export async function rateRace(
  { clock }: Context,
  tx: SqlTx,
  a: Rated,
  b: Rated,
): Promise<Reward[]> {
  await lockPlayers(tx, [a.playerId, b.playerId]);
  const at = new Date(clock.now());

  async function standingOf({ playerId }: Rated) {
    const established = Prisma.sql`number >= ${ESTABLISHED_AFTER} AND at <= ${new Date(+at - DAY_MS)}`;
    const dayOld = await findRating(tx, playerId, established);
    return { ...((await findRating(tx, playerId)) ?? NEWCOMER), dayOld };
  }
  const [oldA, oldB] = [await standingOf(a), await standingOf(b)];
  const [newA, newB] = skillsAfter(oldA, oldB, [a.place, b.place]);

  async function record(
    { playerId, runId, place }: Rated,
    rival: Rated,
    old: typeof NEWCOMER,
    { mu, sigma }: Skill,
  ): Promise<Reward> {
    if (rival.barelyPlayed && place <= rival.place) return { walkover: true };
    const number = old.number + 1;
    const after = shown({ mu });
    const provisional = number < ESTABLISHED_AFTER;
    await tx.$executeRaw(prepared`
      INSERT INTO "Rating" ("playerId", number, "rivalId", mu, sigma, at)
      VALUES (${playerId}, ${number}, ${rival.playerId}, ${mu}, ${sigma}, ${at})`);
    if (!provisional)
      await setBest(tx, { playerId, runId, board: 'rating', score: after, achievedAt: at });
    return { rating: { before: shown(old), after, provisional } };
  }
  return [await record(a, b, oldA, newA), await record(b, a, oldB, newB)];
}

export async function readRatingHistory(db: Queries, playerId: string): Promise<Profile['rating']> {
  const rows = await db.rating.findMany({
    where: { playerId },
    orderBy: { number: 'desc' },
    take: GRAPH_POINTS,
  });
  const [latest] = rows;
  if (!latest) return null;
  const history = rows.map((row) => ({ at: row.at.getTime(), value: shown(row) })).reverse();
  return { value: shown(latest), provisional: latest.number < ESTABLISHED_AFTER, history };
}
