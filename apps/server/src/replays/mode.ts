import { GhostSetup, type SetupOf } from '@raiders/protocol';
import { reach } from '../awards/goals.ts';
import type { Context } from '../context.ts';
import type { Mode } from '../mode.ts';
import { replayRoutes } from './routes.ts';

type MaySeeDay = (context: Context, day: string, viewerId: string | null) => Promise<boolean>;

/** A race against a recorded run. It earns no rank, since the board is known. */
export const ghost = (maySeeDailyBoard: MaySeeDay): Mode<SetupOf<'ghost'>> => ({
  setup: GhostSetup,
  yieldsTo: 'any match',
  serve: replayRoutes,
  awards: {
    'ghost-hunter': reach(
      1,
    )`SELECT count(*) FROM played WHERE mode = 'ghost' AND first AND cleared`,
  },
  mayWatch: async (context, { setup: { day } }, viewerId) =>
    !day || maySeeDailyBoard(context, day, viewerId),
  keepsGuestRank: true,
  outlivesPlayer: false,
});
