// The one place that decides which parts of a match a viewer may see.
import {
  countedOf,
  countPairs,
  EMPTY,
  hasSideCleared,
  parseLog,
  scoreOf,
  type Board,
  type Player,
} from '@raiders/engine';
import type { MatchView, Progress, Racer, Rival } from '@raiders/protocol';
import type { Context } from '../context.ts';
import type { Match, SeatedRun } from './match.ts';

export interface Viewer {
  readonly seat: number | null;
  readonly seesGems: boolean;
  /**
   * The viewer's side had already cleared when they subscribed, so seeing rivals' logs cannot help
   * them.
   */
  readonly isDone: boolean;
  /** Set where the viewer may not learn who played: who they see instead. */
  readonly alias?: Player | null;
  readonly rivals?: Rival[];
}

export async function viewerOf(
  context: Context,
  match: Match,
  playerId: string | null,
): Promise<Viewer> {
  const seat = match.runs.find((run) => playerId && run.playerId === playerId)?.seat ?? null;
  const seesGems =
    seat !== null || ((await match.policy.mayWatch?.(context, match, playerId)) ?? true);
  const games = match.runs.map(({ game }) => game);
  const isDone = seat !== null && hasSideCleared(games, seat);
  const alias = seat === null ? await match.policy.aliasOf?.(context.db.prisma, match) : undefined;
  const rivals = seat === null ? [] : await match.policy.rivalsOf?.(context, match);
  return { seat, seesGems, isDone, alias, rivals };
}

/** A rival's links would show a racer the answers. */
export function seesLog(match: Match, { seat, seesGems, isDone }: Viewer, run: SeatedRun): boolean {
  return seesGems && (seat === null || seat === run.seat || isDone || match.settled);
}

/**
 * A board is revealed only once a heartbeat at or after its start is committed. So if an absence
 * began before a match's start, nobody has seen its board, and the match can start afresh.
 */
export const isBoardRevealed = ({ uptime }: Context, match: Match): boolean =>
  match.settled || match.startsAt <= uptime.seenAt;

export function viewOf(
  context: Context,
  match: Match,
  viewer: Viewer,
  hasStarted: boolean,
): MatchView {
  const { id, setup, rules, board, settled } = match;
  const catchUpEnd = context.uptime.catchUpEndOf(match.startsAt);
  const revealed = hasStarted && viewer.seesGems;
  return {
    id,
    setup,
    rules,
    elapsed: context.clock.now() - match.startsAt,
    pairs: countPairs(board),
    board: revealed ? board : null,
    rows: board.rows,
    cols: board.cols,
    seat: viewer.seat,
    settled,
    catchingUpUntil: catchUpEnd > context.clock.now() ? catchUpEnd - match.startsAt : undefined,
    rivals: viewer.rivals?.length ? viewer.rivals : undefined,
    seats: numberBots(match.runs).map((run) => {
      const open = revealed && seesLog(match, viewer, run);
      return {
        runId: run.id,
        racer: viewer.alias === undefined ? run.racer : { kind: 'player', player: viewer.alias },
        team: run.team,
        spared: run.headStart?.length,
        headStart: open ? run.headStart : undefined,
        progress: progressOf(run),
        log: open ? parseLog(run.log) : null,
        result: run.result,
      };
    }),
  };
}

/** Bots are named after their pace, so those that share a pace also get a number. */
export function numberBots<Seated extends { racer: Racer }>(seats: readonly Seated[]): Seated[] {
  return seats.map((seat) => {
    const { racer } = seat;
    if (racer.kind !== 'bot') return seat;
    const twins = seats.filter((one) => one.racer.kind === 'bot' && one.racer.pace === racer.pace);
    return twins.length > 1
      ? { ...seat, racer: { ...racer, number: twins.indexOf(seat) + 1 } }
      : seat;
  });
}

export function progressOf(run: SeatedRun): Progress {
  const game = countedOf(run.game);
  const { links, pairsLeft, at, resigned, board, battle } = game;
  return {
    links,
    pairsLeft,
    score: scoreOf(game).total,
    at,
    resigned,
    shape: shapeOf(board),
    battle,
  };
}

const [ANY_GEM, A_ROCK, NOTHING] = Buffer.from('o#.');

/** Built in a buffer, which takes a fifth of the time of joining characters. */
function shapeOf({ cells }: Board): string {
  const shape = Buffer.allocUnsafe(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const tile = cells[cell] as number;
    shape[cell] = (tile === EMPTY ? NOTHING : tile < EMPTY ? A_ROCK : ANY_GEM) as number;
  }
  return shape.toString('latin1');
}
