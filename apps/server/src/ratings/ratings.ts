import { tierOf, type Comparison, type Outcome } from '@raiders/engine';
import {
  ESTABLISHED_AFTER,
  type Profile,
  type Rating,
  type RatingChange,
  type Reward,
} from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { deleteInBatches } from '../db/batches.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Queries, SqlTx, Tx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { setBest } from '../leaderboards/bests.ts';
import type { SeatedRun } from '../matches/match.ts';
import { DAY_MS } from '../ops/time.ts';
import { NEWCOMER, ratingOf, skillAfterRun, skillsAfter, type Skill } from './skill.ts';

interface RatedSeat {
  readonly playerId: string;
  readonly runId: string;
  readonly place: number;
  /** A racer who barely played loses rating as usual, but their rival gains none. */
  readonly barelyPlayed: boolean;
}

export const RATING_LEADERBOARD = 'rating';
const UNLISTED_AT_ONCE = 100;
const GRAPH_POINTS = 100;
/** Under this share of the board's links, a racer has barely played. */
const BARELY_PLAYED_SHARE = 1 / 8;

/** A player's newest rating that meets a condition. */
async function findRating(tx: Sql, playerId: string, where = Prisma.sql`true`) {
  const [row] = await tx.$queryRaw<(typeof NEWCOMER)[]>(prepared`
    SELECT mu, sigma, number FROM "Rating" WHERE "playerId" = ${playerId} AND ${where}
    ORDER BY number DESC LIMIT 1`);
  return row ?? null;
}

const toRating = (row: typeof NEWCOMER): Rating => ({
  value: ratingOf(row),
  provisional: row.number < ESTABLISHED_AFTER,
});

export async function readRating(db: Sql, playerId: string): Promise<Rating | null> {
  const row = await findRating(db, playerId);
  return row && toRating(row);
}

/** Returns the players' ratings, in the order of `playerIds`. */
export async function ratingsOf(tx: SqlTx, playerIds: readonly string[]): Promise<number[]> {
  const rows = await tx.$queryRaw<{ mu: number | null }[]>(prepared`
    SELECT (SELECT mu FROM "Rating" WHERE "playerId" = id ORDER BY number DESC LIMIT 1)
    FROM unnest(${playerIds}::text[]) WITH ORDINALITY AS player(id, place) ORDER BY place`);
  return rows.map(({ mu }) => ratingOf({ mu: mu ?? NEWCOMER.mu }));
}

/**
 * A live race is rated only between two accounts, and only a few times a day, so that one cannot be
 * used to boost the other.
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
  const seats: RatedSeat[] = [];
  for (const { id: runId, playerId, game, seat, unranked } of runs) {
    const place = outcomes[seat]?.place;
    if (!playerId || !place || (place === 1 && unranked)) return [];
    seats.push({
      playerId,
      runId,
      place,
      barelyPlayed: game.links < BARELY_PLAYED_SHARE * game.pairs,
    });
  }
  const [a, b] = seats;
  return a && b ? rateRace(context, tx, a, b) : [];
}

export async function rateRace(
  { clock }: Context,
  tx: SqlTx,
  a: RatedSeat,
  b: RatedSeat,
): Promise<Reward[]> {
  await lockPlayers(tx, [a.playerId, b.playerId]);
  const at = new Date(clock.now());

  async function skillOf({ playerId }: RatedSeat) {
    const established = Prisma.sql`number >= ${ESTABLISHED_AFTER} AND at <= ${new Date(+at - DAY_MS)}`;
    const dayOld = await findRating(tx, playerId, established);
    return { ...((await findRating(tx, playerId)) ?? NEWCOMER), dayOld };
  }
  const oldA = await skillOf(a);
  const oldB = await skillOf(b);
  const [newA, newB] = skillsAfter(oldA, oldB, [a.place, b.place]);

  async function record(
    { playerId, runId, place }: RatedSeat,
    rival: RatedSeat,
    old: typeof NEWCOMER,
    skill: Skill,
  ): Promise<Reward> {
    if (rival.barelyPlayed && place <= rival.place) return { walkover: true };
    const race = { playerId, runId, rivalId: rival.playerId, at };
    return { rating: await storeRating(tx, race, old, skill) };
  }
  return [await record(a, b, oldA, newA), await record(b, a, oldB, newB)];
}

/** Rates a race against a recording. The player is locked. */
export async function rateRun(
  { clock }: Context,
  tx: SqlTx,
  playerId: string,
  runId: string,
  comparison: Comparison,
): Promise<RatingChange> {
  const old = (await findRating(tx, playerId)) ?? NEWCOMER;
  const race = { playerId, runId, rivalId: null, at: new Date(clock.now()) };
  return storeRating(tx, race, old, skillAfterRun(old, comparison));
}

async function storeRating(
  tx: SqlTx,
  race: { playerId: string; runId: string; rivalId: string | null; at: Date },
  old: typeof NEWCOMER,
  { mu, sigma }: Skill,
): Promise<RatingChange> {
  const { playerId, runId, rivalId, at } = race;
  const before = ratingOf(old);
  const number = old.number + 1;
  const { value: after, provisional } = toRating({ mu, sigma, number });
  const mayBeNew = number === ESTABLISHED_AFTER || (!provisional && tierOf(after) > tierOf(before));
  const newTier = mayBeNew && tierOf(after) > (await highestTierOf(tx, playerId));
  await tx.$executeRaw(prepared`
    INSERT INTO "Rating" ("playerId", number, "rivalId", mu, sigma, at)
    VALUES (${playerId}, ${number}, ${rivalId}, ${mu}, ${sigma}, ${at})`);
  if (!provisional)
    await setBest(tx, { playerId, runId, board: RATING_LEADERBOARD, score: after, achievedAt: at });
  return { before, after, provisional, races: number, newTier: newTier || undefined };
}

/** Of a player's established ratings; -1 if they have none. */
async function highestTierOf(tx: SqlTx, playerId: string): Promise<number> {
  const [{ mu }] = await tx.$queryRaw<[{ mu: number | null }]>(prepared`
    SELECT max(mu) AS mu FROM "Rating" WHERE "playerId" = ${playerId} AND number >= ${ESTABLISHED_AFTER}`);
  return mu === null ? -1 : tierOf(ratingOf({ mu }));
}

/** Gives a guest's rating to an account that has none. False if it has one. Both are locked. */
export async function inheritRating(tx: Tx, guestId: string, accountId: string): Promise<boolean> {
  if (await findRating(tx, accountId)) return false;
  await tx.rating.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } });
  const best = await tx.best.findFirst({ where: { playerId: guestId, board: RATING_LEADERBOARD } });
  if (best) await setBest(tx, { ...best, playerId: accountId });
  return true;
}

/** Takes those who have stopped racing off the leaderboard. Their next race puts them back. */
export async function unlistInactive({ db, clock, limits, jobs }: Context): Promise<void> {
  const where = {
    board: RATING_LEADERBOARD,
    achievedAt: { lt: new Date(clock.now() - limits.listedRatingMs) },
  };
  const batch = { where, limit: UNLISTED_AT_ONCE };
  await deleteInBatches(jobs, () => db.prisma.best.deleteMany(batch));
}

export async function readRatingHistory(db: Queries, playerId: string): Promise<Profile['rating']> {
  const rows = await db.rating.findMany({
    where: { playerId },
    orderBy: { number: 'desc' },
    take: GRAPH_POINTS,
  });
  const [latest] = rows;
  if (!latest) return null;
  const history = rows.map((row) => ({ at: row.at.getTime(), value: ratingOf(row) })).reverse();
  return { ...toRating(latest), history };
}
