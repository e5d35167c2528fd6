import { deal, findLevel, rulesFor, uprightOf } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import { lockPlayers } from '../accounts/players.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { grantProps, readBag, welcomeGift } from './bag.ts';
import { readLevels } from './progress.ts';

export function campaignRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;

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
    const levels = await readLevels(db.prisma, me.id);
    if (!level || !levels.find(({ number }) => number === level.number)?.unlocked)
      throw new Refusal('level-locked');

    const { board } = deal(body.upright ? uprightOf(level) : level, secureRandom);
    const { relaxed, undo } = body;
    const rules = rulesFor(level, { relaxed, undo: relaxed && undo, pausable: true, props: 'bag' });
    return db.transaction(async (tx) => {
      await lockPlayers(tx, [me.id]);
      const data = { playerId: me.id, level: level.number };
      const { count: firstVisit } = await tx.progress.createMany({ data, skipDuplicates: true });
      if (firstVisit) await grantProps(tx, me.id, welcomeGift(level));
      const matchId = await matches.start(tx, {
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
