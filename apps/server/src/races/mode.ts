import { friendIdsOf, friendsChanged } from '../friends/relations.ts';
import type { Mode, SetupOf } from '../matches/modes.ts';
import type { Context } from '../platform/context.ts';
import { rateRace } from './ratings.ts';
import { finishRace } from './room.ts';
import { lockRoom, saveRoom } from './store.ts';

export function raceMode(context: Context): Mode<SetupOf<'race'>> {
  return {
    replaces: ['race', 'ghost'],
    // Otherwise a rated racer could read the rival's answers in a second browser.
    mayWatch: async ({ setup, settled }) => settled || !setup.rated,

    async close(tx, { id, setup, runs }, outcomes) {
      const places = outcomes.map(({ place }) => place);
      const room = await lockRoom(tx, setup.room);
      if (room?.matchId === id)
        await saveRoom(context, tx, setup.room, room, finishRace(room, places));

      // Friends see their head-to-head score.
      const accounts = runs.flatMap(({ racer, playerId }) =>
        playerId && racer.kind === 'player' && !racer.player?.guest ? [playerId] : [],
      );
      const friends = accounts.length > 1 ? await friendIdsOf(tx, accounts) : [];
      await friendsChanged(
        context,
        tx,
        accounts.filter((account) => friends.includes(account)),
      );
    },

    earnsNothing: ({ rated }) => !rated,

    async reward(tx, { runs }, outcomes) {
      const [a, b] = runs.map(({ id: runId, playerId, seat }) => {
        const place = outcomes[seat]?.place;
        return playerId && place ? { playerId, runId, place } : null;
      });
      return a && b ? rateRace(context, tx, a, b) : [];
    },
  };
}
