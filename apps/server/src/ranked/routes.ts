import { botRatingNear, deal, raceLayout, recordBot, rulesFor, startGame } from '@raiders/engine';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';
import { openHeat, planTry, readHeat, type Heat } from '../heats/heats.ts';
import { startSolo } from '../matches/solo.ts';
import type { Services } from '../mode.ts';
import { newId, secureRandom } from '../ops/random.ts';
import { ratingsOf, readRating } from '../ratings/ratings.ts';
import { findRecording } from './pool.ts';

export function rankedRoutes({ context, route, matches }: Services): void {
  const { db } = context;

  route('GET /api/ranked', async ({ me }) => {
    const [open] = await matches.findOpen(db.sql, me.id, 'ranked');
    return { open: open?.matchId ?? null, rating: await readRating(db.sql, me.id) };
  });

  route('POST /api/ranked/runs', async ({ me: { id: playerId } }) => {
    await matches.settleEnded(playerId, 'ranked');
    return startSolo(matches, playerId, async (tx) => {
      const [open] = await matches.findOpen(tx, playerId, 'ranked');
      if (open) return { resume: open.matchId };

      const { heat, ...rival } = await chooseRival(context, tx, playerId);
      const setup = { mode: 'ranked', heat: heat.id } as const;
      const tried = planTry(context, tx, heat, { playerId, setup });
      return {
        ...tried,
        async onStart(matchId) {
          await tried.onStart?.(matchId);
          await tx.pairing.create({ data: { matchId, ...rival, times: [...rival.times] } });
        },
      };
    });
  });
}

/** A person's recording if the pool has one, and otherwise a bot on a new board. */
async function chooseRival({ clock, limits }: Context, tx: Tx, playerId: string) {
  const now = clock.now();
  const [rating = 0] = await ratingsOf(tx, [playerId]);
  const layout = raceLayout('medium', 'still', secureRandom);
  const endsAt = now + limits.countdownMs + layout.timeLimitMs;
  const found = await findRecording(tx, { playerId, rating, endsAt }, secureRandom);
  if (found) {
    const { heatId, ...rival } = found;
    return { heat: (await readHeat(tx, heatId)) as Heat, ...rival };
  }
  const rules = rulesFor(layout);
  const { board } = deal(layout, secureRandom);
  const closesAt = new Date(now + limits.rankedHeatMs);
  return {
    heat: await openHeat(tx, { id: newId(), rules, board, closesAt }),
    ...recordBot(startGame(rules, board), botRatingNear(rating), secureRandom),
  };
}
