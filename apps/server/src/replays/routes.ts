import { Refusal } from '@raiders/protocol';
import { maySeeDailyBoard } from '../daily/mode.ts';
import type { Run } from '../matches/match.ts';
import type { Matches } from '../matches/matches.ts';
import type { Mode, SetupOf } from '../matches/modes.ts';
import { loadMatch, type Seat } from '../matches/store.ts';
import { viewerOf, viewOf } from '../matches/view.ts';
import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/routes.ts';
import { ghostOf } from './ghost.ts';

/** Earns nothing, since the board is known. */
export function ghostMode(context: Context): Mode<SetupOf<'ghost'>> {
  return {
    replaces: ['race', 'ghost'],
    mayWatch: async ({ setup }, viewerId) =>
      !setup.day || maySeeDailyBoard(context, setup.day, viewerId),
  };
}

export function replayRoutes(route: Route, matches: Matches): void {
  const { db, clock, limits } = matches.context;

  async function openReplay(runId: string, viewerId: string | null) {
    const row = await db.prisma.run.findFirst({ where: { id: runId, open: false } });
    const match = row && (await loadMatch(db.prisma, row.matchId));
    if (!match) throw new Refusal('not-found');
    const viewer = await viewerOf(matches.modes, match, viewerId);
    if (!viewer.seesGems) throw new Refusal('daily-hidden');
    return { match, viewer, run: match.runs[row.seat] as Run };
  }

  route('GET /api/replays/:id', async ({ me, params }) => {
    const { match, viewer, run } = await openReplay(params.id, me?.id ?? null);
    return { match: viewOf(match, viewer, clock.now()), seat: run.seat };
  });

  route('POST /api/replays/:id/races', async ({ me, params }) => {
    const { match, run } = await openReplay(params.id, me.id);
    if (run.game.links === 0) throw new Refusal('empty-run');
    const { racer } = run;
    const { rules, log } = ghostOf(match, run);
    const rival: Seat =
      racer.kind === 'bot'
        ? { ...racer, log }
        : { kind: 'ghost', ghostOfId: racer.player?.id ?? null, log };
    const matchId = await db.transaction((tx) =>
      matches.start(tx, {
        setup: { mode: 'ghost', runId: run.id, day: 'day' in match.setup ? match.setup.day : null },
        rules,
        board: match.board,
        startsAt: clock.now() + limits.countdownMs,
        seats: [{ kind: 'player', playerId: me.id }, rival],
      }),
    );
    return { matchId };
  });
}
