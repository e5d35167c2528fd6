import { deal, findLevel, levelRules, uprightOf } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import { startSolo } from '../matches/solo.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { readBag } from './bag.ts';
import { offlineRoutes } from './offline.ts';
import { enterLevel, readJourney } from './progress.ts';

export function campaignRoutes(services: Services): void {
  const { context, route, matches } = services;
  const { db } = context;
  offlineRoutes(services);

  route('GET /api/campaign', async ({ me }) => {
    const [open] = await matches.findOpen(db.sql, me.id, 'campaign');
    const journey = await readJourney(db.prisma, me.id);
    return db.transaction(async (tx) => {
      // Locked, so that no prop is used between reading the run and reading the bag.
      const seat = open && (await matches.lockSeat(tx, open.matchId, me.id));
      return {
        ...journey,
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
    const { matchId } = await startSolo(matches, me.id, async (tx) => {
      await enterLevel(tx, me.id, level);
      return {
        setup: { mode: 'campaign', level: level.number },
        rules: levelRules(level, body.relaxed),
        board,
      };
    });
    return { matchId, bag: await readBag(db.prisma, me.id) };
  });
}
