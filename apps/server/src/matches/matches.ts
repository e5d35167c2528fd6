import { isProp, phaseAt, step } from '@raiders/engine';
import { Refusal, yields, type GameInProgress, type Setup, type SetupOf } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { handleDeadlines } from '../db/deadlines.ts';
import type { Sql } from '../db/sql.ts';
import { afterCommit, type SqlTx, type Tx } from '../db/transaction.ts';
import { Appender, appendIn, type Append } from './appender.ts';
import { catchUpBots } from './bots.ts';
import { finishLineOf, type AnySetup, type Match, type SeatedRun } from './match.ts';
import { settleIfOver, settleInSqlIfOver, settleNow } from './settle.ts';
import {
  insertMatch,
  loadMatch,
  loadOpenRuns,
  lockMatch,
  MATCHES,
  postponeMatches,
  type NewMatch,
  type Policies,
} from './store.ts';

/** Starts matches, writes their logs and settles them. */
export class Matches {
  readonly appender: Appender;

  constructor(
    readonly context: Context,
    readonly policies: Policies,
  ) {
    this.appender = new Appender(context);
    context.uptime.onReturn(postponeMatches);
    handleDeadlines(context, 'Settling', { table: 'Match', key: 'id', dueAt: 'dueAt' }, (id) =>
      this.settleIfOver(id),
    );
  }

  /** Starts a match, and resigns its players from those of their other matches that yield to it. */
  async start<S extends AnySetup = Setup>(tx: SqlTx, match: NewMatch<NoInfer<S>>): Promise<string> {
    const { jobs } = this.context;
    const id = await this.startWithoutResigning<S>(tx, match);
    const playerIds = match.seats.flatMap((seat) =>
      seat.kind === 'player' ? [seat.playerId] : [],
    );
    afterCommit(tx, () =>
      jobs.run('Resigning older runs', () => this.#resignOlder(playerIds, id, match.setup.mode)),
    );
    return id;
  }

  /** For a match that its players did not just ask for, such as a party's round. */
  startWithoutResigning<S extends AnySetup = Setup>(
    tx: SqlTx,
    match: NewMatch<NoInfer<S>>,
  ): Promise<string> {
    const { startsAt, rules } = match;
    return insertMatch(
      tx,
      match,
      startsAt + rules.timeLimitMs + this.context.limits.lagAllowanceMs,
    );
  }

  load(id: string, known?: Match): Promise<Match | null> {
    return loadMatch(this.context.db.sql, this.policies, id, known);
  }

  /** A player's unsettled matches of one mode, newest first. */
  async findOpen<Name extends Setup['mode']>(db: Sql, playerId: string, mode: Name) {
    const runs = await loadOpenRuns(db, this.policies, [playerId]);
    return runs.flatMap(({ matchId, setup }) =>
      setup.mode === mode ? [{ matchId, setup: setup as SetupOf<Name> }] : [],
    );
  }

  /**
   * Settles the player's matches of one mode that are over. They may ask for the next before any
   * node has noticed.
   */
  async settleEnded(playerId: string, mode: Setup['mode']): Promise<void> {
    for (const { matchId } of await this.findOpen(this.context.db.sql, playerId, mode))
      await this.settleIfOver(matchId);
  }

  /** Locks a match, and returns it with the player's run in it. */
  async lockSeat(tx: Tx, id: string, playerId: string): Promise<{ match: Match; run: SeatedRun }> {
    const match = await lockMatch(tx, this.policies, id);
    if (!match) throw new Refusal('not-found');
    const run = match.runs.find((one) => one.playerId === playerId);
    if (!run) throw new Refusal('not-your-seat');
    return { match, run };
  }

  /** The games that a player can still move in, newest first. */
  async inProgress(db: Sql, playerId: string): Promise<GameInProgress[]> {
    const games: GameInProgress[] = [];
    for (const { matchId, seat, setup, yieldsTo } of await loadOpenRuns(db, this.policies, [
      playerId,
    ])) {
      const match = await loadMatch(db, this.policies, matchId);
      const game = match?.runs[seat]?.game;
      if (!match || !game) continue;
      const elapsed = this.context.clock.now() - match.startsAt;
      catchUpBots(match, elapsed, this.context.limits);
      const phase = elapsed > finishLineOf(match) ? 'over' : phaseAt(game, elapsed);
      if (phase !== 'playing' && phase !== 'paused') continue;
      const seats = match.runs.length;
      const paused = phase === 'paused';
      games.push({ matchId, setup, yieldsTo, seats, paused, links: game.links });
    }
    return games;
  }

  /** Commits entries. False means that the run has moved on or closed since it was read. */
  commit(match: Match, run: SeatedRun, append: Append): Promise<boolean> {
    const kind = append.entries[0]?.command.kind;
    const { playerId } = run;
    if (!kind || !isProp(kind) || match.rules.props !== 'bag' || !playerId) {
      return this.appender.append(append);
    }
    return this.context.db.transaction(async (tx) => {
      const appended = await appendIn(tx, append);
      if (appended) await match.policy.spend?.(tx, playerId, kind);
      return appended;
    });
  }

  /** Any node may call this at any time, and a match is settled only once. */
  settleIfOver(id: string, known?: Match): Promise<void> {
    if (known && !known.policy.settle) {
      return this.context.db.sqlTransaction(async (tx) => {
        const match = await lockMatch(tx, this.policies, id, known);
        if (match) await settleInSqlIfOver(this.context, tx, match);
      });
    }
    return this.context.db.transaction(async (tx) => {
      const match = await lockMatch(tx, this.policies, id, known);
      if (match) await settleIfOver(this.context, tx, match);
    });
  }

  /**
   * Keeps each player's newest match rather than `id`, so that two tabs that start at once agree on
   * which survives.
   */
  async #resignOlder(playerIds: string[], id: string, started: string): Promise<void> {
    const open = await loadOpenRuns(this.context.db.sql, this.policies, playerIds);
    const runs = open.filter((run) => run.matchId === id || yields(run, started));
    for (const run of runs) {
      const newest = runs.find(({ playerId }) => playerId === run.playerId);
      if (run === newest || !yields(run, started)) continue;
      await this.resign(run.matchId, run.playerId).catch((error: unknown) => {
        // The player has been merged or deleted since the read, so the run is no longer theirs.
        if (!(error instanceof Refusal)) throw error;
      });
    }
  }

  /** Settles a match as it stands, unless it is settled already. */
  async stop(tx: Tx, id: string): Promise<void> {
    const match = await lockMatch(tx, this.policies, id);
    if (match && !match.settled) await settleNow(this.context, tx, match);
  }

  /** Does nothing to a run that has ended. */
  async resign(id: string, playerId: string): Promise<void> {
    const { db, feeds, clock, limits } = this.context;
    await db.transaction(async (tx) => {
      const { match, run } = await this.lockSeat(tx, id, playerId);
      const at = Math.max(run.game.at, clock.now() - match.startsAt);
      catchUpBots(match, at, limits);
      const result = step(run.game, { command: { kind: 'resign' }, at });
      if (!result.ok || (match.runs.length > 1 && at > finishLineOf(match))) return;
      await appendIn(tx, { runId: run.id, head: run.game.head, entries: [result.entry] });
      feeds.changed(tx, MATCHES, id);
    });
    await this.settleIfOver(id);
  }
}
