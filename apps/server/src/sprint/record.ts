// A player's own sprint figures.
import { parseLog } from '@raiders/engine';
import { SPRINT_RUNS, WhyUnranked, type SprintView } from '@raiders/protocol';
import type { Sql } from '../db/sql.ts';
import type { Queries } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { flipTime } from '../leaderboards/bests.ts';
import { averageOf } from './average.ts';

export const ALL_TIME = 'sprint';

/** In SQL, over a row of "SprintRun". As a subquery, it is checked only for the rows that are read. */
export const IS_RANKED = Prisma.sql`(SELECT unranked IS NULL FROM "Run" WHERE id = "runId")`;

type LastFive = Pick<SprintView, 'runs' | 'averageMs' | 'toGo' | 'whyNot'>;

/**
 * The latest run and the four that came before it in its sequence. A merged guest's sequence may be
 * shorter, and is then filled from the account's other runs, which makes no ranked average.
 */
export async function readLastFive(db: Queries, playerId: string, week: string): Promise<LastFive> {
  const read = (where: object) =>
    db.sprintRun.findMany({
      where: { playerId, run: { open: false }, ...where },
      include: { run: { select: { unranked: true } } },
      orderBy: { serial: 'desc' },
      take: SPRINT_RUNS,
    });
  const latest = await read({});
  const sequenceIds = latest[0] ? [...latest[0].earlier, latest[0].runId] : [];
  const sequence = await read({ runId: { in: sequenceIds } });
  const five = [...sequence, ...latest.filter(({ runId }) => !sequenceIds.includes(runId))]
    .slice(0, SPRINT_RUNS)
    .reverse();

  // A run that has lost its standing since it was timed voids every average that it is part of.
  const voids = ({ timeMs, run }: (typeof five)[number]) =>
    timeMs !== null && run.unranked !== null;
  const voiding = five.find(voids);
  const lastUnfit = five.findLastIndex(
    (one, index) =>
      voids(one) ||
      one.week !== week ||
      !sequenceIds.includes(one.runId) ||
      (one.timeMs === null && five.slice(index + 1).some(({ timeMs }) => timeMs === null)),
  );

  let whyNot: LastFive['whyNot'] = null;
  if (voiding) whyNot = voiding.run.unranked === 'held' ? 'held' : 'struck';
  else if (five.length > sequence.length) whyNot = 'guest';
  else if (five.some((one) => one.week !== week)) whyNot = 'last-week';

  return {
    runs: five.map(({ runId, timeMs, run: { unranked } }) =>
      unranked ? { runId, timeMs: null, unranked: WhyUnranked.parse(unranked) } : { runId, timeMs },
    ),
    averageMs: voiding ? null : averageOf(five.map(({ timeMs }) => timeMs)),
    toGo: SPRINT_RUNS - (five.length - 1 - lastUnfit),
    whyNot,
  };
}

export async function readBestAverage(db: Queries, playerId: string): Promise<number | null> {
  const best = await db.best.findUnique({
    where: { playerId_board: { playerId, board: ALL_TIME } },
  });
  return best && flipTime(best.score);
}

export async function readBestRun(db: Sql, playerId: string): Promise<SprintView['best']> {
  const [fastest] = await db.$queryRaw<{ runId: string; timeMs: number; log: string }[]>(Prisma.sql`
    SELECT "runId", "timeMs", (SELECT log FROM "Run" WHERE id = "runId") FROM "SprintRun"
    WHERE "playerId" = ${playerId} AND "timeMs" IS NOT NULL AND ${IS_RANKED}
    ORDER BY "timeMs", serial LIMIT 1`);
  if (!fastest) return null;
  const { log, ...run } = fastest;
  return { ...run, splits: parseLog(log).map(({ at }) => at) };
}
