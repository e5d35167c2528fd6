import {
  fold,
  formatBoard,
  formatLog,
  parseBoard,
  parseLog,
  playBot,
  SKILLS,
  startGame,
  type Board,
  type Entry,
  type Pace,
  type Player,
  type Rules,
  type SeatOptions,
} from '@raiders/engine';
import type { Racer, Setup, Unranked } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { SqlTx } from '../db/transaction.ts';
import { Topics } from '../live/feed.ts';
import { newId, secureRandom } from '../ops/random.ts';
import type { AnySetup, Match, MatchPolicy, SeatedRun } from './match.ts';
import { parseSetup, resultOf, StoredHeadStart, StoredRules } from './stored.ts';

export type Policies = Readonly<Record<string, MatchPolicy>>;

/** Entries that a node has committed. */
export interface MatchUpdate {
  readonly seat: number;
  readonly seq: number;
  readonly entries: Entry[];
}

export const MATCHES = new Topics<Match, MatchUpdate>(
  'match',
  `SELECT 2 * sum(head) FILTER (WHERE kind = 'player' OR seed IS NOT NULL) + (NOT bool_or(open))::int
    FROM "Run" WHERE "matchId" = followed.key`,
);

/**
 * The version that `MATCHES` computes in SQL. It grows with each move and with settling, even if a
 * late log reopens the match.
 */
export const versionOf = ({ runs, settled }: Match): number =>
  runs.reduce(
    (sum, { racer, bot, game }) => sum + (racer.kind === 'player' || bot ? 2 * game.head : 0),
    0,
  ) + Number(settled);

/** A bot without a `log` gets one generated, or in a battle plays move by move. */
export type Seat = SeatOptions &
  (
    | { readonly kind: 'player'; readonly playerId: string }
    | { readonly kind: 'bot'; readonly pace: Pace; readonly log?: readonly Entry[] }
    | { readonly kind: 'ghost'; readonly ghostOfId: string | null; readonly log: readonly Entry[] }
  );

export interface NewMatch<S extends AnySetup = Setup> {
  /** Set if a device has already chosen the id. */
  readonly id?: string;
  readonly setup: S;
  readonly rules: Rules;
  readonly board: Board;
  readonly startsAt: number;
  readonly seats: readonly Seat[];
}

interface Row {
  setup: unknown;
  rules: unknown;
  board: string;
  startsAt: Date;
  settled: boolean;
  id: string;
  seat: number;
  kind: Racer['kind'];
  playerId: string | null;
  pace: Pace;
  seed: number | null;
  team: number | null;
  headStart: unknown;
  log: string;
  result: unknown;
  unranked: Unranked | null;
  player: Player | null;
}

export async function insertMatch(
  tx: SqlTx,
  match: NewMatch<AnySetup>,
  dueAt: number,
): Promise<string> {
  const { setup, rules, board, startsAt, seats } = match;
  const runs = seats.map((racer, seat) => {
    const seed =
      racer.kind === 'bot' && rules.attacks ? Math.floor(secureRandom() * 2 ** 31) : null;
    const log = seed === null ? scriptOf(match, racer) : [];
    const headStart = racer.headStart?.length ? racer.headStart : undefined;
    return { ...racer, seed, headStart, id: newId(), seat, log: formatLog(log), head: log.length };
  });
  const id = match.id ?? newId();
  await tx.$executeRaw(prepared`
    WITH match AS (
      INSERT INTO "Match" (id, setup, rules, board, "startsAt", "dueAt")
      VALUES (${id}, ${JSON.stringify(setup)}::jsonb, ${JSON.stringify(rules)}::jsonb,
        ${formatBoard(board)}, ${new Date(startsAt)}, ${new Date(dueAt)})
    )
    INSERT INTO "Run" (id, "matchId", seat, kind, "playerId", "ghostOfId", pace, seed, team, "headStart", log, head)
    SELECT id, ${id}, seat, kind, "playerId", "ghostOfId", pace, seed, team, "headStart", log, head
    FROM jsonb_populate_recordset(NULL::"Run", ${JSON.stringify(runs)}::jsonb)`);
  return id;
}

function scriptOf({ rules, board }: NewMatch<AnySetup>, seat: Seat): readonly Entry[] {
  if (seat.kind === 'player') return [];
  if (seat.kind === 'ghost') return seat.log;
  return seat.log ?? playBot(startGame(rules, board, seat), seat.pace, secureRandom);
}

/** Sets when to check the match again, in case nobody is following it. */
export async function setDue(tx: SqlTx, id: string, dueAt: number): Promise<void> {
  await tx.$executeRaw(prepared`UPDATE "Match" SET "dueAt" = ${new Date(dueAt)} WHERE id = ${id}`);
}

/**
 * Stores the results. The logs are written again, which cuts a bot's script off where the match
 * ended.
 */
export async function closeMatch(tx: SqlTx, match: Match): Promise<void> {
  const runs = match.runs.map(({ id, result, log, game }) => ({
    id,
    // The standing has a column of its own.
    result: result && { ...result, reward: { ...result.reward, unranked: undefined } },
    log,
    head: game.head,
  }));
  const empty = match.policy.sweepsEmpty && runs.every(({ log }) => !log.includes(' link '));
  await tx.$executeRaw(prepared`
    WITH settled AS (UPDATE "Match" SET "dueAt" = NULL, "emptyAt" = ${empty ? new Date(match.startsAt) : null} WHERE id = ${match.id})
    UPDATE "Run" SET open = false, result = closing.result, log = closing.log, head = closing.head
    FROM jsonb_to_recordset(${JSON.stringify(runs)}::jsonb) AS closing(id text, result jsonb, log text, head int)
    WHERE "Run"."matchId" = ${match.id} AND "Run".id = closing.id`);
}

/** Opens a run again if it was settled, with this log. */
export async function reopenRun(tx: SqlTx, { id, log, game }: SeatedRun): Promise<void> {
  await tx.$executeRaw(prepared`
    UPDATE "Run" SET open = true, result = NULL, log = ${log}, head = ${game.head} WHERE id = ${id}`);
}

/** Moves the start of the matches that were due to start after `since`. */
export async function postponeMatches(tx: SqlTx, since: number, startsAt: number): Promise<void> {
  await tx.$executeRaw(prepared`
    UPDATE "Match" SET "startsAt" = ${new Date(startsAt)}, "dueAt" = "dueAt" + (${new Date(startsAt)} - "startsAt")
    WHERE "dueAt" IS NOT NULL AND "startsAt" > ${new Date(since)}
      AND NOT EXISTS (SELECT FROM "Run" WHERE "matchId" = "Match".id AND kind = 'player' AND head > 0)`);
}

/** If an earlier copy is passed as `known`, only the entries added since are replayed. */
export async function loadMatch(
  db: Sql,
  policies: Policies,
  id: string,
  known?: Match,
): Promise<Match | null> {
  return readMatch(policies, id, await db.$queryRaw<Row[]>(selectMatch(id)), known);
}

/** The same, but nothing else can append to the match or settle it until the transaction ends. */
export async function lockMatch(
  tx: SqlTx,
  policies: Policies,
  id: string,
  known?: Match,
): Promise<Match | null> {
  const rows = await tx.$queryRaw<Row[]>(prepared`${selectMatch(id)} FOR NO KEY UPDATE OF r`);
  return readMatch(policies, id, rows, known);
}

export async function hasOpenRun(db: Sql, playerId: string): Promise<boolean> {
  const runs = await db.$queryRaw<unknown[]>(prepared`
    SELECT FROM "Run" WHERE "playerId" = ${playerId} AND open LIMIT 1`);
  return runs.length > 0;
}

/** The runs of these players that are not settled, newest first. */
export async function loadOpenRuns(db: Sql, policies: Policies, playerIds: readonly string[]) {
  const rows = await db.$queryRaw<
    { matchId: string; playerId: string; seat: number; setup: unknown }[]
  >(prepared`
    SELECT "matchId", "playerId", seat, setup FROM "Run" JOIN "Match" ON "Match".id = "matchId"
    WHERE "playerId" = ANY(${playerIds}) AND open ORDER BY serial DESC`);
  return rows.map((row) => {
    const { mode, setup } = parseSetup(policies, row.setup);
    return { ...row, setup, yieldsTo: mode.yieldsTo };
  });
}

/**
 * One statement, so that it is a consistent snapshot. Everything that can change is read from the
 * runs' rows, which are the ones that get locked.
 */
const selectMatch = (id: string) => prepared`
  SELECT m.setup, m.rules, m.board, m."startsAt", NOT r.open AS settled,
    r.id, r.seat, r.kind::text, r."playerId", r.pace, r.seed, r.team, r."headStart",
    r.log, r.result, r.unranked,
    (SELECT ${PLAYER_JSON} FROM "Player" WHERE id = coalesce(r."playerId", r."ghostOfId") AND NOT banned) AS player
  FROM "Match" m JOIN "Run" r ON r."matchId" = m.id
  WHERE m.id = ${id} ORDER BY r.seat`;

function readMatch(policies: Policies, id: string, rows: Row[], known?: Match): Match | null {
  const [first] = rows;
  if (!first) return null;
  const { mode: policy, setup } = parseSetup(policies, first.setup);
  const rules = known?.rules ?? StoredRules.parse(first.rules);
  const board = known?.board ?? parseBoard(first.board);
  const runs = rows.map((row) => readRun(row, rules, board, known?.runs[row.seat]));
  const startsAt = first.startsAt.getTime();
  return { id, policy, setup, rules, board, startsAt, settled: first.settled, runs };
}

function readRun(row: Row, rules: Rules, board: Board, known?: SeatedRun): SeatedRun {
  const { id, seat, kind, pace, player, playerId } = row;
  const result = row.result === null ? null : resultOf(row);
  const racer: Racer = kind === 'bot' ? { kind, pace } : { kind, player };
  const bot = row.seed === null ? undefined : { skill: SKILLS[pace], seed: row.seed };
  const [log, script] =
    kind === 'player' || bot || row.settled ? [row.log, []] : ['', parseLog(row.log)];
  const team = row.team ?? undefined;
  const headStart = row.headStart === null ? undefined : StoredHeadStart.parse(row.headStart);
  const start =
    known && log.startsWith(known.log)
      ? known
      : { log: '', game: startGame(rules, board, { team, headStart }) };
  const game = fold(start.game, parseLog(log.slice(start.log.length)));
  const unranked = row.unranked ?? undefined;
  return { id, seat, racer, playerId, team, headStart, unranked, log, game, script, bot, result };
}
