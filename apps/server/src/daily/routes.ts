import { dailyLayout, deal, rulesFor, type Player } from '@raiders/engine';
import { PLAYER_JSON } from '../accounts/players.ts';
import { readPar } from '../clubs/points.ts';
import { readLatestCode } from '../clubs/view.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { friendsOf } from '../friends/relations.ts';
import { openHeat, planTry, readHeat, type Heat } from '../heats/heats.ts';
import { startSolo } from '../matches/solo.ts';
import type { Services } from '../mode.ts';
import { secureRandom } from '../ops/random.ts';
import { DAY_MS, dayOf } from '../ops/time.ts';
import { planPractice, readTry } from './past.ts';
import { readStreak } from './streak.ts';

const FRIENDS_SHOWN = 3;

export function dailyRoutes({ context, route, matches }: Services): void {
  const { db, clock } = context;

  route('GET /api/daily', async ({ me }) => {
    const now = clock.now();
    const day = dayOf(now);
    const games = await matches.findOpen(db.sql, me.id, 'daily');
    const open =
      games.find(({ setup }) => !setup.practice) ?? games.find(({ setup }) => setup.day === day);
    return {
      day,
      endsInMs: DAY_MS - (now % DAY_MS),
      streak: await readStreak(db.sql, me.id, day, now),
      ranked: await readTry(db.sql, me.id, day),
      open: open?.matchId ?? null,
      friends: me.guest ? { count: 0, latest: [] } : await readFriendsWhoTried(db.sql, me.id, day),
      club: await readLatestCode(db.sql, me.id),
    };
  });

  route('POST /api/daily/runs', ({ me: { id: playerId } }) =>
    startSolo(matches, playerId, async (tx) => {
      const day = dayOf(clock.now());
      const tried = await readTry(tx, playerId, day);
      const games = (await matches.findOpen(tx, playerId, 'daily')).filter(
        ({ setup }) => setup.day === day,
      );
      const open = games.find(({ matchId }) => matchId === tried?.matchId) ?? games[0];
      if (open) return { resume: open.matchId };

      const heat = (await readHeat(tx, day)) ?? (await dealHeat(tx, day));
      const { count: earlierTries } = await tx.try.updateMany({
        where: { playerId, heatId: day },
        data: { practisedAt: new Date(clock.now()) },
      });
      if (earlierTries > 0) return planPractice(tx, heat, playerId);
      return planTry(context, tx, heat, {
        playerId,
        setup: { mode: 'daily', day, practice: false },
        par: await readPar(context, tx, playerId),
      });
    }),
  );
}

/** The first player of the day triggers the deal, so the board cannot leak in advance. */
function dealHeat(tx: Tx, day: string): Promise<Heat> {
  const layout = dailyLayout(secureRandom);
  const { board } = deal(layout, secureRandom);
  return openHeat(tx, {
    id: day,
    rules: rulesFor(layout),
    board,
    closesAt: new Date(Date.parse(day) + DAY_MS),
  });
}

async function readFriendsWhoTried(db: Sql, playerId: string, day: string) {
  const rows = await db.$queryRaw<{ count: number; player: Player | null }[]>(prepared`
    SELECT count, (SELECT ${PLAYER_JSON} FROM "Player" WHERE id = "playerId" AND NOT banned) AS player FROM (
      SELECT "playerId", count(*) OVER ()::int FROM "Try"
      WHERE "heatId" = ${day} AND "playerId" = ANY(ARRAY(SELECT id FROM ${friendsOf(playerId)}))
      ORDER BY serial DESC LIMIT ${FRIENDS_SHOWN}
    ) AS latest`);
  return { count: rows[0]?.count ?? 0, latest: rows.flatMap(({ player }) => player ?? []) };
}
