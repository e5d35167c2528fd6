// Boards that are dealt in advance, for play without a connection. A player could study them, so
// they are never ranked. That lets all players share one set, and a newcomer costs no dealing or
// storage.
import {
  deal,
  findLevel,
  formatBoard,
  levelRules,
  LEVELS,
  parseBoard,
  uprightOf,
} from '@raiders/engine';
import { BoardAhead, Refusal } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Context } from '../context.ts';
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
    const dealt = BoardAhead.parse(row);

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

/**
 * Returns the month's boards, dealing any that are missing. If two nodes deal at once, the database
 * keeps the first set.
 */
async function boardsOf({ db, limits }: Context, month: string): Promise<BoardAhead[]> {
  const read = () =>
    db.prisma.boardAhead.findMany({
      where: { month },
      orderBy: [{ level: 'asc' }, { upright: 'asc' }, { number: 'asc' }],
    });
  const dealt = new Set((await read()).map(({ level }) => level));
  for (const level of LEVELS.filter(({ number }) => !dealt.has(number))) {
    const { shifts, timeLimitMs } = level;
    const standing = uprightOf(level);
    const data = (standing.shape === level.shape ? [level] : [level, standing]).flatMap((layout) =>
      Array.from({ length: limits.boardsAhead }, (_, number) => ({
        id: newId(),
        month,
        level: level.number,
        upright: layout === standing,
        number,
        shifts: [...shifts],
        timeLimitMs,
        board: formatBoard(deal(layout, secureRandom).board),
      })),
    );
    await db.prisma.boardAhead.createMany({ data, skipDuplicates: true });
  }
  return BoardAhead.array().parse(await read());
}
