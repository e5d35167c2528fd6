import { leavesGhost, Refusal } from '@raiders/protocol';
import type { SeatedRun } from '../matches/match.ts';
import { startSolo } from '../matches/solo.ts';
import type { Seat } from '../matches/store.ts';
import { isBoardRevealed, viewerOf, viewOf } from '../matches/view.ts';
import type { Services } from '../mode.ts';
import { ghostOf } from './ghost.ts';

export function replayRoutes({ context, route, matches }: Services): void {
  const { db } = context;

  async function openReplay(runId: string, viewerId: string | null) {
    const row = await db.prisma.run.findFirst({ where: { id: runId, open: false } });
    const match = row && (await matches.load(row.matchId));
    if (!match) throw new Refusal('not-found');
    const viewer = await viewerOf(context, match, viewerId);
    if (!viewer.seesGems) throw new Refusal(match.policy.hiddenAs ?? 'daily-hidden');
    return { match, viewer, run: match.runs[row.seat] as SeatedRun };
  }

  route('GET /api/replays/:id', async ({ me, params }) => {
    const { match, viewer, run } = await openReplay(params.id, me?.id ?? null);
    return {
      match: viewOf(context, match, viewer, isBoardRevealed(context, match)),
      seat: run.seat,
    };
  });

  route('POST /api/replays/:id/races', async ({ me, params }) => {
    const { match, run } = await openReplay(params.id, me.id);
    if (run.unranked === 'struck') throw new Refusal('struck');
    if (run.game.links === 0) throw new Refusal('empty-run');
    // A recording cannot answer an attack.
    if (match.rules.attacks)
      throw new Refusal('not-in-rules', 'A battle cannot be raced as a ghost.');
    if (match.rules.bank)
      throw new Refusal('not-in-rules', "An expedition's board cannot be raced as a ghost.");
    if (!leavesGhost(match.setup))
      throw new Refusal('not-in-rules', 'A secret board cannot be raced as a ghost.');
    const { racer, headStart } = run;
    const { rules, log } = ghostOf(match, run);
    const rival: Seat =
      racer.kind === 'bot'
        ? { ...racer, log }
        : {
            kind: 'ghost',
            ghostOfId: match.policy.aliasOf ? null : (racer.player?.id ?? null),
            log,
          };
    return startSolo(matches, me.id, async () => ({
      setup: { mode: 'ghost', runId: run.id, day: 'day' in match.setup ? match.setup.day : null },
      rules,
      board: match.board,
      countdown: true,
      // Both play the same board.
      headStart,
      rival: { ...rival, headStart },
    }));
  });
}
