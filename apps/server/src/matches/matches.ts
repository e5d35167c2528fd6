import { isProp, step } from '@raiders/engine';
import type { Setup } from '@raiders/protocol';
import type { Context } from '../platform/context.ts';
import type { Sql } from '../platform/sql.ts';
import { afterCommit } from '../platform/transaction.ts';
import { Appender, appendIn, type Append } from './appender.ts';
import type { Match, Run } from './match.ts';
import { modeOf, type Modes, type SetupOf } from './modes.ts';
import { settleIfOver } from './settle.ts';
import { insertMatch, loadMatch, lockMatch, matchTopic, type NewMatch } from './store.ts';

/** Starts matches, writes their logs and settles them. */
export class Matches {
  readonly appender: Appender;

  constructor(
    readonly context: Context,
    readonly modes: Modes,
  ) {
    this.appender = new Appender(context);
  }

  /** Its players resign from their other matches, of the modes that this one replaces. */
  async start(tx: Sql, match: NewMatch): Promise<string> {
    const { jobs, limits } = this.context;
    const id = await insertMatch(
      tx,
      match,
      match.startsAt + match.rules.timeLimitMs + limits.lagAllowanceMs,
    );
    const { replaces } = this.modes[match.setup.mode];
    const playerIds = match.seats.flatMap((seat) =>
      seat.kind === 'player' ? [seat.playerId] : [],
    );
    afterCommit(tx, () =>
      jobs.run('Resigning older runs', () => this.#resignOlder(playerIds, id, replaces)),
    );
    return id;
  }

  /** A player's unsettled matches of one mode, newest first. */
  async openMatches<Name extends Setup['mode']>(playerId: string, mode: Name) {
    const runs = await this.#openRuns([playerId]);
    return runs.flatMap(({ matchId, setup }) =>
      setup.mode === mode ? [{ matchId, setup: setup as SetupOf<Name> }] : [],
    );
  }

  /** Commits entries. False means that the run has moved on or closed since it was read. */
  commit(match: Match, run: Run, append: Append): Promise<boolean> {
    const kind = append.entries[0]?.command.kind;
    const { playerId } = run;
    if (!kind || !isProp(kind) || match.rules.props !== 'bag' || !playerId) {
      return this.appender.append(append);
    }
    return this.context.db.transaction(async (tx) => {
      const appended = await appendIn(tx, append);
      if (appended) await modeOf(this.modes, match).spend?.(tx, playerId, kind);
      return appended;
    });
  }

  async settleIfOver(id: string, known?: Match): Promise<void> {
    const match = known ?? (await loadMatch(this.context.db.sql, id));
    if (match) await settleIfOver(this.context, modeOf(this.modes, match), match);
  }

  /** Catches the matches that ended with nobody following them. */
  async settleOverdue(): Promise<void> {
    const { db, clock, jobs } = this.context;
    const overdue = await db.sql.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Match" WHERE "dueAt" < ${new Date(clock.now())} ORDER BY "dueAt" LIMIT 100`;
    for (const { id } of overdue) await jobs.run('Settling', () => this.settleIfOver(id));
  }

  #openRuns(playerIds: string[]) {
    return this.context.db.sql.$queryRaw<
      { matchId: string; playerId: string; seat: number; setup: Setup }[]
    >`
      SELECT "matchId", "playerId", seat, setup FROM "Run" JOIN "Match" ON "Match".id = "matchId"
      WHERE "playerId" = ANY(${playerIds}) AND open ORDER BY serial DESC`;
  }

  /** Keeping each player's newest, rather than `id`, lets two tabs that start at once agree. */
  async #resignOlder(
    playerIds: string[],
    id: string,
    modes: readonly Setup['mode'][],
  ): Promise<void> {
    const runs = (await this.#openRuns(playerIds)).filter(
      (run) => run.matchId === id || modes.includes(run.setup.mode),
    );
    for (const run of runs) {
      const newest = runs.find(({ playerId }) => playerId === run.playerId);
      if (run !== newest && modes.includes(run.setup.mode))
        await this.#resign(run.matchId, run.seat);
    }
  }

  async #resign(matchId: string, seat: number): Promise<void> {
    const { db, feeds, clock } = this.context;
    await db.sqlTransaction(async (tx) => {
      const match = await lockMatch(tx, matchId);
      const run = match?.runs[seat];
      if (!match || !run) return;
      const at = Math.max(run.game.at, clock.now() - match.startsAt);
      const result = step(run.game, { command: { kind: 'resign' }, at });
      if (!result.ok) return;
      await appendIn(tx, { runId: run.id, head: run.game.head, entries: [result.entry] });
      feeds.changed(tx, matchTopic(matchId));
    });
    await this.settleIfOver(matchId);
  }
}
