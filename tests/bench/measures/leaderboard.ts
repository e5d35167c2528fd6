import { flipTime } from '@raiders/server/leaderboards/bests';
import { rankOf, readAround, readPage } from '@raiders/server/leaderboards/ranks';
import { openDatabase, type Database } from '@raiders/server/db/database';
import { prepared } from '@raiders/server/db/sql';
import { defer } from '../cleanup.ts';
import { startDatabase } from '../load/servers.ts';
import { atMost, median, ratio, show, type Options, type Row } from '../report.ts';

const ROUNDS = 100;
const PAGE = 20;
const NEIGHBOURS = 2;
/** Scores spread evenly below this, but for the tenth of the players who tie. */
const TOP_SCORE = 200_000;
const TIE_SCORE = 60_000;

/** The levels' and the daily boards' times are stored alike, and so is the sprint. */
const lowestOn = (board: string) => (board === 'times' ? flipTime(TOP_SCORE + 30_000) : 0);

type Read = () => Promise<unknown>;

/** The server's own queries against a plain COUNT, in turns, through the server's own client. */
export async function measureLeaderboard({ rows }: Options): Promise<Row[]> {
  const db = await openDatabase({ databaseUrl: await startDatabase(), dataDir: '' });
  defer(db.close);
  await fill(db, { large: rows, small: Math.round(rows / 10), times: rows });
  const large = await readsOf(db, 'large');
  const small = await readsOf(db, 'small');
  const timed = await readsOf(db, 'times');

  const times = new Map<Read, number[]>();
  const reads = [
    large.count,
    timed.count,
    ...[large, small, timed].flatMap(({ ours }) => Object.values(ours)),
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const read of reads) {
      const began = performance.now();
      await read();
      times.set(read, [...(times.get(read) ?? []), performance.now() - began]);
    }
  }

  const timesOf = (read?: Read) => (read && times.get(read)) ?? [];
  function againstCount(label: string, { ours, count }: typeof large, name: string) {
    const [ms, counting] = [median(timesOf(ours[name])), median(timesOf(count))];
    return atMost(label, ms / counting, 1 / 50, '×', `${show(ms)} against ${show(counting)} ms`);
  }
  return Object.entries(large.ours).flatMap(([name, read]) => {
    return [
      againstCount(`${name}, ${show(rows)} rows, against COUNT`, large, name),
      againstCount('  on a board of times', timed, name),
      ratio('  against a tenth of the rows', [timesOf(read), timesOf(small.ours[name])], 'ms', 3),
    ];
  });
}

async function readsOf({ prisma, sql }: Database, board: string) {
  const where = { board, listed: true };
  const middle = await prisma.best.findFirstOrThrow({
    where,
    orderBy: { score: 'desc' },
    skip: (await prisma.best.count({ where })) >> 1,
  });
  const tie = { ...where, score: lowestOn(board) + TIE_SCORE };
  const tied = await prisma.best.findFirstOrThrow({
    where: tie,
    orderBy: { achievedAt: 'asc' },
    skip: (await prisma.best.count({ where: tie })) >> 1,
  });
  async function countAbove(score: number) {
    const [row] = await sql.$queryRaw<{ above: number }[]>(prepared`
      SELECT count(*)::int AS above FROM "Best" WHERE board = ${board} AND listed AND score > ${score}`);
    return row?.above ?? NaN;
  }
  for (const { score } of [middle, tied]) {
    if ((await rankOf(sql, board, score)) !== 1 + (await countAbove(score)))
      throw new Error(`The rank of a score of ${score} is not the one that COUNT gives`);
  }

  const ours: Record<string, Read> = {
    'Top page': () => readPage(sql, board, null, PAGE + 1),
    'Rank and neighbours, mid-table': () => readAround(sql, board, middle, NEIGHBOURS),
    'Rank and neighbours, in the tie': () => readAround(sql, board, tied, NEIGHBOURS),
  };
  return { ours, count: () => countAbove(middle.score) };
}

/** The rows go in through the triggers that count them. Their runs are left out. */
async function fill({ pool }: Database, sizes: Record<string, number>): Promise<void> {
  const id = `lpad(to_hex(n), 16, '0')`;
  await pool.query(
    `INSERT INTO "Player" (id, name, "nameKey", avatar, "createdAt")
    SELECT ${id}, 'Raider ' || n, 'raider ' || n, 1 + n % 35, now() FROM generate_series(1, $1) AS n`,
    [Math.max(...Object.values(sizes))],
  );
  for (const [board, size] of Object.entries(sizes)) {
    await pool.query(
      `INSERT INTO "Best" ("playerId", board, listed, score, points, "achievedAt", "runId")
      SELECT ${id}, $1, true,
        ${lowestOn(board)} + CASE n % 10 WHEN 0 THEN ${TIE_SCORE} ELSE random() * ${TOP_SCORE} END,
        ${board === 'times' ? 'n' : 'NULL'},
        now() - random() * interval '1 year', ${id}
      FROM generate_series(1, $2) AS n`,
      [board, size],
    );
  }
  await pool.query('VACUUM ANALYZE');
  await pool.query('CHECKPOINT');
}
