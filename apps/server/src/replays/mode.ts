import { GhostSetup, type SetupOf } from '@raiders/protocol';
import type { Context } from '../context.ts';
import type { Mode } from '../mode.ts';
import { replayRoutes } from './routes.ts';

type MaySeeDay = (context: Context, day: string, viewerId: string | null) => Promise<boolean>;

/** A race against a recorded run. It earns nothing, since the board is known. */
export const ghost = (maySeeDailyBoard: MaySeeDay): Mode<SetupOf<'ghost'>> => ({
  setup: GhostSetup,
  yieldsTo: 'any match',
  serve: replayRoutes,
  mayWatch: async (context, { setup: { day } }, viewerId) =>
    !day || maySeeDailyBoard(context, day, viewerId),
  keepsGuestRank: true,
  outlivesPlayer: false,
});
