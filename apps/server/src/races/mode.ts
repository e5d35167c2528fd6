import { logSpeedOf } from '@raiders/engine';
import { parseRoomCode, RaceSetup, type SetupOf } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { handleDeadlines } from '../db/deadlines.ts';
import { PagedList } from '../db/paged-list.ts';
import type { SqlTx } from '../db/transaction.ts';
import { friendIdsOf, friendsChanged } from '../friends/relations.ts';
import type { SeatedRun } from '../matches/match.ts';
import type { Mode } from '../mode.ts';
import { RATING_LEADERBOARD, readRatingHistory, settleRatedRace } from '../ratings/ratings.ts';
import { undoStruckWin } from '../ratings/struck.ts';
import { awards } from './awards.ts';
import { readChallenges } from './challenges.ts';
import { applyDeadlines } from './rooms/attendance.ts';
import { defineRoomFeed } from './rooms/feed.ts';
import { hostOf } from './rooms/room.ts';
import { Rooms } from './rooms/rooms.ts';
import { transferSeat, unseat } from './rooms/seating.ts';
import { finishRace } from './rooms/series.ts';
import { changeRoomsOf, loadRoom, lockRoom, saveRoom, touchRoomsOf } from './rooms/store.ts';
import { tidyRoom } from './rooms/tidy.ts';
import { raceRoutes } from './routes.ts';

export const race: Mode<SetupOf<'race'>> = {
  setup: RaceSetup,
  yieldsTo: 'any match',
  leaderboards: {
    names: [RATING_LEADERBOARD],
    find: (name) => (name === RATING_LEADERBOARD ? name : undefined),
    main: RATING_LEADERBOARD,
  },
  awards,

  serve({ context, route, matches }) {
    const rooms = new Rooms(context, matches);
    defineRoomFeed(rooms);
    raceRoutes(route, rooms);
    handleDeadlines(
      context,
      'Tidying a room',
      { table: 'Room', key: 'code', dueAt: 'tidyAt' },
      (code) => tidyRoom(rooms, code),
    );
  },

  // Otherwise a rated racer could read the rival's answers in a second browser.
  mayWatch: async (_, { setup, settled }) => settled || !setup.rated,

  ranks: ({ rated }) => rated,

  async settleInSql(context, tx, { id, setup, runs }, outcomes) {
    const places = outcomes.map(({ place }) => place);
    const room = await lockRoom(tx, setup.room);
    if (room?.matchId === id) {
      const finishes = runs.map(({ seat, team, game, headStart }) => ({
        place: places[seat] ?? null,
        team,
        logSpeed: logSpeedOf(game, headStart?.length),
      }));
      const after = applyDeadlines(finishRace(room, finishes), context.clock.now(), context.limits);
      await saveRoom(context, tx, setup.room, room, after);
    }
    await notifyFriends(context, tx, runs);

    return setup.rated ? settleRatedRace(context, tx, runs, outcomes) : [];
  },

  recount: undoStruckWin,

  merge: (context, tx, guestId, accountId) =>
    changeRoomsOf(context, tx, guestId, (room) => transferSeat(room, guestId, accountId)),
  renamed: touchRoomsOf,
  forget: (context, tx, id) => changeRoomsOf(context, tx, id, (room) => unseat(room, [id])),
  // A race is kept when a player is deleted, so that their rivals keep the replay.
  outlivesPlayer: true,
  export: async (db, playerId) => ({
    ratings: new PagedList<{ number: number }>((take, last) =>
      db.rating.findMany({
        where: { playerId, number: { gt: last?.number } },
        orderBy: { number: 'asc' },
        take,
      }),
    ),
    ticket: await db.ticket.findUnique({ where: { playerId } }),
    rooms: await db.room.findMany({
      where: { OR: [{ ownerId: playerId }, { inviteeId: playerId }] },
      select: { code: true, activeAt: true, ownerId: true, inviteeId: true },
    }),
  }),
  profile: async (db, playerId) => ({ rating: await readRatingHistory(db, playerId) }),
  pending: readChallenges,

  previews: ({ context: { db } }) => ({
    async '/race/:code'({ code = '' }) {
      const { room, players } = (await loadRoom(db.sql, parseRoomCode(code))) ?? {};
      const host = room && players?.find(({ id }) => id === hostOf(room));
      return (
        host && {
          en: `${host.name} is waiting to race you.`,
          zh: `${host.name} 等你来比一局连连看。`,
        }
      );
    },
  }),
};

/** Refreshes the head-to-head scores of friends who raced each other. */
async function notifyFriends(
  context: Context,
  tx: SqlTx,
  runs: readonly SeatedRun[],
): Promise<void> {
  const accounts = runs.flatMap(({ racer, playerId }) =>
    playerId && racer.kind === 'player' && !racer.player?.guest ? [playerId] : [],
  );
  const friends = accounts.length > 1 ? await friendIdsOf(tx, accounts) : [];
  await friendsChanged(
    context,
    tx,
    accounts.filter((account) => friends.includes(account)),
  );
}
