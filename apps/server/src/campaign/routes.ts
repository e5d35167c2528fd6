import { dealLevel, findLevel, levelRules } from '@raiders/engine';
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
    const games = await matches.findOpen(db.sql, me.id, 'campaign');
    const journey = await readJourney(db.sql, me.id);
    if (games.length === 0) return { ...journey, bag: await readBag(db.sql, me.id), open: null };
    return db.transaction(async (tx) => {
      // Locked, so that no prop is used between reading the runs and reading the bag.
      const runs = [];
      for (const { matchId, setup } of games) {
        const { run } = await matches.lockSeat(tx, matchId, me.id);
        runs.push({ level: setup.level, matchId, used: run.game.used });
      }
      const [open = null, ...alsoOpen] = runs;
      return {
        ...journey,
        bag: await readBag(tx, me.id),
        open,
        ...(alsoOpen.length > 0 && { alsoOpen }),
      };
    });
  });

  route('POST /api/campaign/:level/runs', async ({ me, params, body }) => {
    const level = findLevel(params.level);
    if (!level) throw new Refusal('level-locked');
    const { board } = dealLevel(level, secureRandom);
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
