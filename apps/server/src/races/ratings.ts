import type { Profile, Reward } from '@raiders/protocol';
import { rate, rating } from 'openskill';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import { setBest } from '../leaderboards/bests.ts';
import { vetRun } from '../leaderboards/vetting.ts';
import type { Outcome, SeatedRun } from '../matches/match.ts';
import { DAY_MS } from '../ops/time.ts';

interface Rated {
  readonly playerId: string;
  readonly runId: string;
  readonly place: number;
  /** They lose as usual, and their rival wins nothing. */
  readonly barelyPlayed: boolean;
}

interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** `dayOld` is the established rating of 24 hours ago, if there was one. */
type Standing = Skill & { readonly dayOld: Skill | null };

const NEWCOMER = { ...rating(), number: 0 };
/** A rating is provisional, and off the leaderboard, until it rests on this many races. */
const ESTABLISHED_AFTER = 5;
const GRAPH_POINTS = 100;
/** Under this share of the board's links, a racer has barely played. */
const BARELY = 1 / 8;
/**
 * Accounts are free, so a win lifts nobody above the `open` rating, unless the rival was worth
 * beating a day ago already: then it lifts up to `lead` above what they were.
 */
const CEILING = { open: 1700, lead: 400 };
const SCALE = { newcomer: 1500, perMu: 40 };

/** OpenSkill's mean on the scale that players know from chess: a newcomer has 1500. */
export const shown = ({ mu }: { mu: number }): number =>
  Math.max(0, Math.round(SCALE.newcomer + SCALE.perMu * (mu - NEWCOMER.mu)));
const muOf = (value: number) => NEWCOMER.mu + (value - SCALE.newcomer) / SCALE.perMu;

export function skillsAfter(a: Standing, b: Standing, places: [number, number]): [Skill, Skill] {
  const [[newA], [newB]] = rate([[a], [b]], { rank: places });
  function capped({ mu, sigma }: Skill, old: Skill, { dayOld }: Standing): Skill {
    const ceiling = Math.max(CEILING.open, dayOld ? shown(dayOld) + CEILING.lead : 0);
    return { mu: Math.min(mu, Math.max(old.mu, muOf(ceiling))), sigma };
  }
  return [capped(newA, a, b), capped(newB, b, a)];
}

async function latestRating(tx: Tx, playerId: string) {
  return (
    (await tx.rating.findFirst({ where: { playerId }, orderBy: { number: 'desc' } })) ?? NEWCOMER
  );
}

/** In the order of the players. */
export async function ratingsOf(tx: Tx, playerIds: readonly string[]): Promise<number[]> {
  const rows = await tx.$queryRaw<{ mu: number | null }[]>(prepared`
    SELECT (SELECT mu FROM "Rating" WHERE "playerId" = id ORDER BY number DESC LIMIT 1)
    FROM unnest(${playerIds}::text[]) WITH ORDINALITY AS player(id, place) ORDER BY place`);
  return rows.map(({ mu }) => shown({ mu: mu ?? NEWCOMER.mu }));
}

/** The cap keeps two accounts from feeding one of them. */
export async function mayRate(
  { clock, limits }: Context,
  tx: Tx,
  playerId: string,
  rivalId: string,
): Promise<boolean> {
  const accounts = await tx.$queryRaw<unknown[]>(prepared`
    SELECT FROM "Player" WHERE id IN (${playerId}, ${rivalId}) AND "nameKey" IS NOT NULL`);
  if (accounts.length < 2) return false;
  const today = { gte: new Date(clock.now() - (clock.now() % DAY_MS)) };
  // A walkover leaves a row for its loser only, and any other race two rows of one moment.
  const races = await tx.rating.groupBy({
    by: 'at',
    where: {
      at: today,
      OR: [
        { playerId, rivalId },
        { playerId: rivalId, rivalId: playerId },
      ],
    },
  });
  return races.length < limits.ratedRacesPerPairPerDay;
}

/** A race that was won at a program's pace is not rated, so nobody loses points to one. */
export async function settleRatedRace(
  context: Context,
  tx: Tx,
  runs: readonly SeatedRun[],
  outcomes: readonly Outcome[],
): Promise<Reward[]> {
  const seats: (Rated & Pick<Reward, 'unranked'>)[] = [];
  for (const run of runs) {
    const { id: runId, playerId, game, seat } = run;
    const outcome = outcomes[seat];
    if (!playerId || !outcome?.place) return [];
    const { unranked } = await vetRun(context, tx, run, outcome);
    const barelyPlayed = outcome.links < BARELY * game.pairs;
    seats.push({ playerId, runId, place: outcome.place, barelyPlayed, unranked });
  }
  const [a, b] = seats;
  if (!a || !b) return [];
  if (seats.some(({ place, unranked }) => place === 1 && unranked))
    return seats.map(({ unranked }) => ({ unranked }));
  return rateRace(context, tx, a, b);
}

export async function rateRace({ clock }: Context, tx: Tx, a: Rated, b: Rated): Promise<Reward[]> {
  await lockPlayers(tx, [a.playerId, b.playerId]);
  const at = new Date(clock.now());

  async function standingOf({ playerId }: Rated) {
    const dayOld = await tx.rating.findFirst({
      where: { playerId, number: { gte: ESTABLISHED_AFTER }, at: { lte: new Date(+at - DAY_MS) } },
      orderBy: { number: 'desc' },
    });
    return { ...(await latestRating(tx, playerId)), dayOld };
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
