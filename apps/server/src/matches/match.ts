import {
  countedOf,
  finishLine,
  fold,
  formatLog,
  hasEnded,
  matchPhase,
  type Bag,
  type BattleBot,
  type Board,
  type Entry,
  type Game,
  type MatchPhase,
  type Outcome,
  type Player,
  type Prop,
  type Rules,
  type SeatOptions,
} from '@raiders/engine';
import type {
  ErrorCode,
  GameInProgress,
  Limits,
  Racer,
  Reward,
  RunResult,
  Setup,
  Unranked,
  Rival,
} from '@raiders/protocol';
import type { z } from 'zod';
import type { Context } from '../context.ts';
import type { Queries, SqlTx, Tx } from '../db/transaction.ts';

export interface AnySetup {
  readonly mode: string;
}

/** What a way to play decides about its matches. This folder knows the modes only through it. */
export interface MatchPolicy<S extends AnySetup = AnySetup> {
  /** What a match is for, as it is stored. */
  readonly setup: z.ZodType<S>;
  /** Which matches, once its player starts one, resign an open match of this mode. */
  readonly yieldsTo: GameInProgress['yieldsTo'];
  /** Whether a match that ends without a link is deleted after a while. */
  readonly sweepsEmpty?: boolean;
  /** Whether a run with this outcome competes for a rank. By default none does. */
  ranks?(setup: S, outcome: Outcome): boolean | 'practice';
  /** Brings the mode's bests in line with a settled run's new standing. The player is locked. */
  recount?(tx: Tx, run: { runId: string; playerId: string; setup: S }): Promise<void>;
  /** Runs once, as the match is settled. Takes the outcomes and gives the rewards, both by seat. */
  settle?(
    context: Context,
    tx: Tx,
    match: Match<S>,
    outcomes: readonly Outcome[],
  ): Promise<Reward[]>;
  /** In place of `settle`, for a mode that settles so often that Prisma's transactions would cost too much. */
  settleInSql?(
    context: Context,
    tx: SqlTx,
    match: Match<S>,
    outcomes: readonly Outcome[],
  ): Promise<Reward[]>;
  /** Whether somebody without a seat may see the gems. By default anybody may. */
  mayWatch?(context: Context, match: Match<S>, viewerId: string | null): Promise<boolean>;
  /** The error for a viewer whom `mayWatch` refuses. The default is `daily-hidden`. */
  readonly hiddenAs?: ErrorCode;
  /** Other tries to show beside a one-seat match, to its player. */
  rivalsOf?(context: Context, match: Match<S>): Promise<Rival[]>;
  /** Set if others must not learn who played: gives who they see in that seat instead. */
  aliasOf?(db: Queries, match: Match<S>): Promise<Player | null>;
  /** Takes a prop from the player's bag, or throws a refusal. For rules with `props: 'bag'`. */
  spend?(tx: Tx, playerId: string, prop: Prop): Promise<void>;
  /** Set if its one-seat matches take moves that arrive after time has run out. See `late.ts`. */
  readonly lateLogs?: {
    /** Pays for the props of moves that were handed in. False if the bag fell short. */
    spend?(tx: Tx, playerId: string, used: Bag): Promise<boolean>;
    /** Undoes the effects of settling a time-out, when a late log reopens the match. */
    reopen?(tx: Tx, match: Match<S>): Promise<void>;
  };
}

export interface Match<S extends AnySetup = Setup> {
  readonly id: string;
  readonly policy: MatchPolicy;
  readonly setup: S;
  readonly rules: Rules;
  readonly board: Board;
  readonly startsAt: number;
  readonly settled: boolean;
  /** By seat. */
  readonly runs: readonly SeatedRun[];
}

export interface SeatedRun extends SeatOptions {
  readonly id: string;
  readonly seat: number;
  racer: Racer;
  /** Who may write the log. It passes from a guest to the account that they sign in to. */
  playerId: string | null;
  /** See `standing.ts`. */
  readonly unranked: Unranked | undefined;
  /**
   * The entries so far. They are kept as text, which takes a sixth of the memory, and `game` is
   * their result.
   */
  log: string;
  game: Game;
  /** The entries of a bot or a ghost whose time has not come. */
  readonly script: Entry[];
  /** A bot in a battle has no script. It commits each move as a player does: see `bots.ts`. */
  readonly bot?: BattleBot;
  readonly result: RunResult | null;
}

/** The seats' games, as they count against each other. */
export const countedGamesOf = ({ runs }: Match): Game[] => runs.map(({ game }) => countedOf(game));

/**
 * The last moment for a move. A race ends by its counted games, and a solo game by the played one.
 */
export const finishLineOf = (match: Match): number =>
  finishLine(match.runs.length > 1 ? countedGamesOf(match) : match.runs.map(({ game }) => game));

export const takesLateLogs = ({ policy, runs }: Match): boolean =>
  policy.lateLogs !== undefined && runs.length === 1;

export function extend(
  run: SeatedRun,
  entries: readonly Entry[],
  game = fold(run.game, entries),
): void {
  // Unlike `+`, a join makes one flat string, and keeps none of the pieces.
  run.log = [run.log, formatLog(entries)].join('');
  run.game = game;
}

/**
 * Plays the scripted entries that are due. Entries go in time order across seats, so none slips
 * in after an earlier finish.
 */
export function revealDue(
  match: Match,
  elapsed: number,
  onReveal?: (run: SeatedRun, entries: Entry[]) => void,
): void {
  let run = nextScripted(match);
  while (run && nextAt(run) <= Math.min(elapsed, finishLineOf(match))) {
    const entries = run.script.splice(0, 1);
    extend(run, entries);
    onReveal?.(run, entries);
    run = nextScripted(match);
  }
}

/** The match time at which the result becomes certain, unless another move changes that. */
export function settlesAt(match: Match, { lagAllowanceMs, idleRunMs }: Limits): number {
  const games = match.runs.filter((run) => run.racer.kind === 'player').map((run) => run.game);
  if (games.every((game) => game.resigned)) return 0;
  // A move made just before the finish line may still be on its way.
  const decidedAt = finishLineOf(match) + (games.every(hasEnded) ? 0 : lagAllowanceMs + 1);
  // A paused or relaxed run has no deadline, so it ends once it has been left for long enough.
  return Math.min(decidedAt, Math.max(...games.map((game) => game.at)) + idleRunMs);
}

export const phaseOf = (match: Match, now: number, limits: Limits): MatchPhase =>
  matchPhase(match.settled, now - match.startsAt, settlesAt(match, limits));

/** The match time of the next event that no player causes: a scripted move, or settling. */
export function nextEventAt(match: Match, limits: Limits): number {
  const scripted = nextAt(nextScripted(match));
  return Math.min(scripted <= finishLineOf(match) ? scripted : Infinity, settlesAt(match, limits));
}

const nextAt = (run: SeatedRun | undefined) => run?.script[0]?.at ?? Infinity;

function nextScripted({ runs }: Match): SeatedRun | undefined {
  return runs.reduce<SeatedRun | undefined>(
    (first, run) => (nextAt(run) < nextAt(first) ? run : first),
    undefined,
  );
}
