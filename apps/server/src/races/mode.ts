import { RaceSetup, type SetupOf } from '@raiders/protocol';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';
import { friendIdsOf, friendsChanged } from '../friends/relations.ts';
import type { SeatedRun } from '../matches/match.ts';
import type { Mode } from '../mode.ts';
import { defineRoomFeed } from './feed.ts';
import { rateRace, readRatingHistory } from './ratings.ts';
import { finishRace, hostOf } from './room.ts';
import { Rooms } from './rooms.ts';
import { raceRoutes } from './routes.ts';
import { lockRoom, saveRoom } from './store.ts';
import { parseRoom } from './stored.ts';
import { tidyRooms } from './tidy.ts';

export const race: Mode<SetupOf<'race'>> = {
  setup: RaceSetup,
  yieldsTo: 'any match',
  boards: { find: (name) => (name === 'rating' ? name : undefined) },

  serve({ context, route, matches }) {
    const rooms = new Rooms(context, matches);
    defineRoomFeed(rooms);
    raceRoutes(route, rooms);
    context.jobs.every(context.limits.pollMs, 'Tidying rooms', () => tidyRooms(rooms));
  },

  // Otherwise a rated racer could read the rival's answers in a second browser.
  mayWatch: async (_, { setup, settled }) => settled || !setup.rated,

  async settle(context, tx, { id, setup, runs }, outcomes) {
    const places = outcomes.map(({ place }) => place);
    const room = await lockRoom(tx, setup.room);
    if (room?.matchId === id)
      await saveRoom(context, tx, setup.room, room, finishRace(room, places));
    await tellFriends(context, tx, runs);

    const [a, b] = runs.map(({ id: runId, playerId, seat }) => {
      const place = places[seat];
      return playerId && place ? { playerId, runId, place } : null;
    });
    return setup.rated && a && b ? rateRace(context, tx, a, b) : [];
  },

  followsGuest: () => true,
  // For the rivals' sake.
  outlivesPlayer: true,
  export: async (db, playerId) => ({ ratings: await db.rating.findMany({ where: { playerId } }) }),
  profile: async (db, playerId) => ({ rating: await readRatingHistory(db, playerId) }),

  async challenges(db, playerId) {
    const rows = await db.room.findMany({ where: { inviteeId: playerId } });
    return rows.flatMap(({ code, state }) => {
      const room = parseRoom(state);
      const [{ phase }, fromId] = [room, hostOf(room)];
      return phase.is === 'inviting' && fromId
        ? [{ fromId, code, expiresAt: phase.expiresAt }]
        : [];
    });
  },
};

/** Friends who raced each other see their head-to-head score. */
async function tellFriends(context: Context, tx: Tx, runs: readonly SeatedRun[]): Promise<void> {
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
