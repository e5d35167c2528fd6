import { deal, findLevel, levelRules, uprightOf } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { aheadRoutes } from './ahead.ts';
import { readBag } from './bag.ts';
import { enterLevel, readLevels } from './progress.ts';

export function campaignRoutes(services: Services): void {
  const { context, route, matches } = services;
  const { db, clock } = context;
  aheadRoutes(services);

  route('GET /api/campaign', async ({ me }) => {
    const open = await matches.findOpen(me.id, 'campaign');
    const levels = await readLevels(db.prisma, me.id);
    return db.transaction(async (tx) => {
      // Locked, so that no prop is used between reading the run and reading the bag.
      const seat = open && (await matches.lockSeat(tx, open.matchId, me.id));
      return {
        levels,
        next: levels.findLast(({ unlocked }) => unlocked)?.number ?? 1,
        treasure: Boolean(levels.at(-1)?.stars),
        bag: await readBag(tx, me.id),
        open: seat
          ? { level: open.setup.level, matchId: open.matchId, used: seat.run.game.used }
          : null,
      };
    });
  });

  route('POST /api/campaign/:level/runs', async ({ me, params, body }) => {
    const level = findLevel(params.level);
    if (!level) throw new Refusal('level-locked');
    const { board } = deal(body.upright ? uprightOf(level) : level, secureRandom);
    const rules = levelRules(level, body.relaxed, body.undo);
    return db.transaction(async (tx) => {
      await lockPlayers(tx, [me.id]);
      await enterLevel(tx, me.id, level);
      const matchId = await matches.startAlone(tx, me.id, {
        setup: { mode: 'campaign', level: level.number },
        rules,
        board,
        startsAt: clock.now(),
        seats: [{ kind: 'player', playerId: me.id }],
      });
      return { matchId, bag: await readBag(tx, me.id) };
    });
  });
}
