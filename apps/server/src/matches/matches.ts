import { isProp, phaseAt, step } from '@raiders/engine';
import { Refusal, yields, type GameInProgress, type Setup, type SetupOf } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { afterCommit, type Tx } from '../db/transaction.ts';
import { throttle } from '../http/throttle.ts';
import { Appender, appendIn, type Append } from './appender.ts';
import { catchUpBots } from './bots.ts';
import { finishLineOf, type AnySetup, type Match, type SeatedRun } from './match.ts';
import { settleIfOver } from './settle.ts';
import {
  insertMatch,
  loadMatch,
  loadOpenRuns,
  lockMatch,
  MATCHES,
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
  }

  /** Its players resign from those of their other matches that yield to this one. */
  async start<S extends AnySetup = Setup>(tx: Tx, match: NewMatch<NoInfer<S>>): Promise<string> {
    const { jobs } = this.context;
    const id = await this.startAside<S>(tx, match);
    const playerIds = match.seats.flatMap((seat) =>
      seat.kind === 'player' ? [seat.playerId] : [],
    );
    afterCommit(tx, () =>
      jobs.run('Resigning older runs', () => this.#resignOlder(playerIds, id, match.setup.mode)),
    );
    return id;
  }

  /** For a match that one player asks for, which they may do only so often. */
  async startAlone(tx: Tx, playerId: string, match: NewMatch): Promise<string> {
    await throttle(this.context, 'startsPerHour', playerId, tx);
    return this.start(tx, match);
  }

  /** For a match that its players did not just ask for, and which therefore resigns none of theirs. */
  startAside<S extends AnySetup = Setup>(tx: Tx, match: NewMatch<NoInfer<S>>): Promise<string> {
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

  /** A player's newest unsettled match of one mode. */
  async findOpen<Name extends Setup['mode']>(playerId: string, mode: Name) {
    const runs = await loadOpenRuns(this.context.db.sql, this.policies, [playerId]);
    const run = runs.find(({ setup }) => setup.mode === mode);
    return run && { matchId: run.matchId, setup: run.setup as SetupOf<Name> };
  }

  /** A match and the player's run in it, which nothing else can change until the transaction ends. */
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
      const [seats, paused] = [match.runs.length, phase === 'paused'];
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

  /** Any node may try at any time: it takes effect once. */
  settleIfOver(id: string, known?: Match): Promise<void> {
    return this.context.db.transaction(async (tx) => {
      const match = await lockMatch(tx, this.policies, id, known);
      if (match) await settleIfOver(this.context, tx, match);
    });
  }

  /** Catches the matches that ended with nobody following them. */
  async settleOverdue(): Promise<void> {
    const { db, clock, jobs } = this.context;
    const overdue = await db.sql.$queryRaw<{ id: string }[]>(prepared`
      SELECT id FROM "Match" WHERE "dueAt" < ${new Date(clock.now())} ORDER BY "dueAt" LIMIT 100`);
    for (const { id } of overdue) await jobs.run('Settling', () => this.settleIfOver(id));
  }

  /** Keeping each player's newest, rather than `id`, lets two tabs that start at once agree. */
  async #resignOlder(playerIds: string[], id: string, started: string): Promise<void> {
    const open = await loadOpenRuns(this.context.db.sql, this.policies, playerIds);
    const runs = open.filter((run) => run.matchId === id || yields(run, started));
    for (const run of runs) {
      const newest = runs.find(({ playerId }) => playerId === run.playerId);
      if (run !== newest && yields(run, started)) await this.resign(run.matchId, run.playerId);
    }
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
