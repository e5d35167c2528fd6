import type { Profile, Reward } from '@raiders/protocol';
import { rate, rating } from 'openskill';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import { setBest } from '../leaderboards/bests.ts';
import { DAY_MS } from '../ops/time.ts';

interface Rated {
  readonly playerId: string;
  readonly runId: string;
  readonly place: number;
}

const NEWCOMER = { ...rating(), number: 0 };
/** A rating is provisional, and off the leaderboard, until it rests on this many races. */
const ESTABLISHED_AFTER = 5;
const GRAPH_POINTS = 100;

/** OpenSkill's mean on the scale that players know from chess: a newcomer has 1500. */
const shown = ({ mu }: { mu: number }) => Math.max(0, Math.round(1500 + 40 * (mu - NEWCOMER.mu)));

async function latestRating(tx: Tx, playerId: string) {
  return (
    (await tx.rating.findFirst({ where: { playerId }, orderBy: { number: 'desc' } })) ?? NEWCOMER
  );
}

export const ratingOf = async (tx: Tx, playerId: string): Promise<number> =>
  shown(await latestRating(tx, playerId));

/** The cap keeps two accounts from feeding one of them. */
export async function mayRate(
  { clock, limits }: Context,
  tx: Tx,
  playerId: string,
  rivalId: string,
): Promise<boolean> {
  const accounts = await tx.player.count({
    where: { id: { in: [playerId, rivalId] }, nameKey: { not: null } },
  });
  const today = { gte: new Date(clock.now() - (clock.now() % DAY_MS)) };
  const races = await tx.rating.count({ where: { playerId, rivalId, at: today } });
  return accounts === 2 && races < limits.ratedRacesPerPairPerDay;
}

export async function rateRace({ clock }: Context, tx: Tx, a: Rated, b: Rated): Promise<Reward[]> {
  await lockPlayers(tx, [a.playerId, b.playerId]);
  const [oldA, oldB] = [await latestRating(tx, a.playerId), await latestRating(tx, b.playerId)];
  const [[newA], [newB]] = rate([[oldA], [oldB]], { rank: [a.place, b.place] });
  const at = new Date(clock.now());

  async function record(
    { playerId, runId }: Rated,
    rival: Rated,
    old: typeof NEWCOMER,
    { mu, sigma }: typeof newA,
  ): Promise<Reward> {
    const number = old.number + 1;
    const after = shown({ mu });
    const provisional = number < ESTABLISHED_AFTER;
    await tx.rating.create({ data: { playerId, number, rivalId: rival.playerId, mu, sigma, at } });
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
