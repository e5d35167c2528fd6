import { isProp, step } from '@raiders/engine';
import type { Setup, SetupOf } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import { afterCommit, type Tx } from '../db/transaction.ts';
import { Appender, appendIn, type Append } from './appender.ts';
import type { AnySetup, Match, SeatedRun } from './match.ts';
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
    const { jobs, limits } = this.context;
    const id = await insertMatch(
      tx,
      match,
      match.startsAt + match.rules.timeLimitMs + limits.lagAllowanceMs,
    );
    const playerIds = match.seats.flatMap((seat) =>
      seat.kind === 'player' ? [seat.playerId] : [],
    );
    afterCommit(tx, () =>
      jobs.run('Resigning older runs', () => this.#resignOlder(playerIds, id, match.setup.mode)),
    );
    return id;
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
    const yields = ({ mode: { yieldsTo }, setup }: (typeof open)[number]) =>
      yieldsTo === 'any match' || (yieldsTo === 'its own kind' && setup.mode === started);
    const runs = open.filter((run) => run.matchId === id || yields(run));
    for (const run of runs) {
      const newest = runs.find(({ playerId }) => playerId === run.playerId);
      if (run !== newest && yields(run)) await this.#resign(run.matchId, run.seat);
    }
  }

  async #resign(matchId: string, seat: number): Promise<void> {
    const { db, feeds, clock } = this.context;
    await db.transaction(async (tx) => {
      const match = await lockMatch(tx, this.policies, matchId);
      const run = match?.runs[seat];
      if (!match || !run) return;
      const at = Math.max(run.game.at, clock.now() - match.startsAt);
      const result = step(run.game, { command: { kind: 'resign' }, at });
      if (!result.ok) return;
      await appendIn(tx, { runId: run.id, head: run.game.head, entries: [result.entry] });
      feeds.changed(tx, MATCHES, matchId);
    });
    await this.settleIfOver(matchId);
  }
}
