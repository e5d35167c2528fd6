import { dare, GhostSetup, type SetupOf } from '@raiders/protocol';
import { reach } from '../awards/goals.ts';
import { maySeeHeat } from '../heats/heats.ts';
import type { Preview } from '../http/previews.ts';
import { readRunPreview } from '../matches/preview.ts';
import type { Mode } from '../mode.ts';
import { replayRoutes } from './routes.ts';

/** A race against a recorded run. It earns no rank, since the board is known. */
export const ghost: Mode<SetupOf<'ghost'>> = {
  setup: GhostSetup,
  yieldsTo: 'any match',
  serve: replayRoutes,
  awards: {
    'ghost-hunter': reach(
      1,
    )`SELECT count(*) FROM played WHERE mode = 'ghost' AND first AND cleared`,
  },
  mayWatch: async (context, { setup: { day } }, viewerId) =>
    !day || maySeeHeat(context, day, viewerId),

  outlivesPlayer: false,

  previews({ context: { db }, matches }) {
    const preview: Preview = async ({ id = '' }) => {
      const run = await readRunPreview(db.sql, id);
      return run && !matches.policies[run.mode]?.aliasOf ? dare(run.name, run.timeMs) : undefined;
    };
    return { '/replay/:id': preview, '/replay/:id/race': preview };
  },
};
