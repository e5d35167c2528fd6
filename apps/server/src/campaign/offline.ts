// Boards that are dealt in advance, for play without a connection. A player could study them, so
// they are never ranked. That lets all players share one set, and a newcomer costs no dealing or
// storage.
import { dealLevel, findLevel, formatBoard, levelRules, LEVELS, parseBoard } from '@raiders/engine';
import { BoardAhead, Refusal } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import type { BoardAhead as Row } from '../generated/client.ts';
import { throttle } from '../http/throttle.ts';
import { importOfflineGame } from '../matches/late.ts';
import { resultOf } from '../matches/stored.ts';
import type { Services } from '../mode.ts';
import { newId, secureRandom } from '../ops/random.ts';
import { dayOf } from '../ops/time.ts';
import { enterLevel } from './progress.ts';

export function offlineRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;
  let latest: { month: string; boards: Promise<BoardAhead[]> } | null = null;

  route('GET /api/campaign/boards', async () => {
    const month = dayOf(clock.now()).slice(0, 7);
    if (latest?.month !== month) {
      latest = { month, boards: boardsOf(context, month) };
      latest.boards.catch(() => (latest = null));
    }
    return { boards: await latest.boards };
  });

  route('PUT /api/campaign/games/:id', async ({ me, params: { id }, body }) => {
    await throttle(context, 'offlineGamesPerDay', me.id);
    const row = await db.prisma.boardAhead.findUnique({ where: { id: body.boardId } });
    const level = row && findLevel(row.level);
    if (!level) throw new Refusal('board-unknown');
    const dealt = parseRow(row);

    return db.transaction(async (tx) => {
      await lockPlayers(tx, [me.id]);
      const where = { matchId: id };
      if ((await tx.run.count({ where })) === 0) {
        await enterLevel(tx, me.id, level);
        await importOfflineGame(matches, tx, me.id, body.entries, {
          id,
          setup: { mode: 'campaign', level: level.number },
          rules: levelRules(dealt, body.relaxed),
          board: parseBoard(dealt.board),
        });
      }
      const run = await tx.run.findFirstOrThrow({ where });
      if (run.playerId !== me.id) throw new Refusal('not-your-seat');
      return { runId: run.id, result: resultOf(run) };
    });
  });
}

const parseRow = ({ goal, relics, ...row }: Row): BoardAhead =>
  BoardAhead.parse({
    ...row,
    goal: goal ?? undefined,
    relics: relics.length > 0 ? relics : undefined,
  });

/**
 * Returns the month's boards of today's editions, dealing any that are missing. If two nodes deal at once, the database
 * keeps the first set.
 */
async function boardsOf({ db, limits }: Context, month: string): Promise<BoardAhead[]> {
  const read = () =>
    db.prisma.boardAhead.findMany({
      where: { month, OR: LEVELS.map(({ number, edition }) => ({ level: number, edition })) },
      orderBy: [{ level: 'asc' }, { number: 'asc' }],
    });
  const dealt = new Set((await read()).map(({ level }) => level));
  for (const level of LEVELS.filter(({ number }) => !dealt.has(number))) {
    const { edition, shifts, timeLimitMs, goal, relics = [] } = level;
    const data = Array.from({ length: limits.boardsAhead }, (_, number) => ({
      id: newId(),
      month,
      level: level.number,
      edition,
      number,
      shifts: [...shifts],
      timeLimitMs,
      goal,
      relics: [...relics],
      board: formatBoard(dealLevel(level, secureRandom).board),
    }));
    await db.prisma.boardAhead.createMany({ data, skipDuplicates: true });
  }
  return (await read()).map(parseRow);
}
