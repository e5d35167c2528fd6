// A heat is a secret board, at which each entrant has one try. A try is a one-seat match, so it runs
// to its own end. The daily board and duels are heats.
import {
  copyOf,
  countedOf,
  formatBoard,
  linkTimesOf,
  logSpeedOfTry,
  parseBoard,
  parseLog,
  type Board,
  type Outcome,
  type Pair,
  type Rules,
} from '@raiders/engine';
import type { Setup } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import type { AnySetup, Match, SeatedRun } from '../matches/match.ts';
import type { SoloMatch } from '../matches/solo.ts';
import { StoredRules } from '../matches/stored.ts';
import { secureRandom } from '../ops/random.ts';

export interface Heat {
  readonly id: string;
  readonly rules: Rules;
  readonly board: Board;
  readonly closesAt: Date;
}

export async function readHeat(db: Queries, id: string): Promise<Heat | null> {
  const row = await db.heat.findUnique({ where: { id } });
  return row && { ...row, rules: StoredRules.parse(row.rules), board: parseBoard(row.board) };
}

/**
 * Creates a heat and returns it. If another request has just created one with this id, returns
 * that.
 */
export async function openHeat(tx: Tx, heat: Heat): Promise<Heat> {
  const data = { ...heat, rules: { ...heat.rules }, board: formatBoard(heat.board) };
  const { count } = await tx.heat.createMany({ data, skipDuplicates: true });
  return count > 0 ? heat : ((await readHeat(tx, heat.id)) as Heat);
}

/** Makes whatever else enters, places or closes this heat wait for the transaction. */
export async function lockHeat(tx: Tx, id: string): Promise<void> {
  await tx.$executeRaw(prepared`SELECT FROM "Heat" WHERE id = ${id} FOR NO KEY UPDATE`);
}

/** For `startSolo`: a player's try, on a copy of the board that is theirs alone. */
export function planTry(
  { clock }: Context,
  tx: Tx,
  { id: heatId, rules, board }: Heat,
  {
    playerId,
    setup,
    headStart = [],
    par,
  }: { playerId: string; setup: Setup; headStart?: readonly Pair[]; par?: number | null },
): SoloMatch {
  const tried = { heatId, playerId, mode: setup.mode, spared: headStart.length, par };
  return {
    setup,
    rules,
    ...copyOf({ board, headStart }, rules.shifts, secureRandom),
    countdown: true,
    onStart: (matchId) =>
      tx.try.create({ data: { ...tried, matchId, startedAt: new Date(clock.now()) } }),
  };
}

/**
 * Stores a try's counted result. Returns false if the match is not a try, or if the result is
 * stored already, as when a late log settles the match again.
 */
export async function endTry(
  { clock }: Context,
  tx: Tx,
  match: Match<AnySetup>,
  played: Outcome,
): Promise<boolean> {
  const run = match.runs[0] as SeatedRun;
  const { outcome, links } = countedOf(played);
  const { count } = await tx.try.updateMany({
    where: { matchId: match.id, endedAt: null },
    data: {
      endedAt: new Date(clock.now()),
      outcome,
      times: linkTimesOf(parseLog(run.log)).slice(0, links),
      logSpeed: logSpeedOfTry(countedOf(run.game), run.headStart?.length),
    },
  });
  return count > 0;
}

/** The gems stay hidden from a viewer for as long as seeing them could help their try. */
export async function maySeeHeat(
  { db, clock }: Context,
  heatId: string,
  viewerId: string | null,
): Promise<boolean> {
  const [heat] = await db.sql.$queryRaw<{ isSeen: boolean }[]>(prepared`
    SELECT coalesce(
      (SELECT "endedAt" IS NOT NULL FROM "Try" WHERE "heatId" = id AND "playerId" = ${viewerId}),
      "closesAt" <= ${new Date(clock.now())}) AS "isSeen"
    FROM "Heat" WHERE id = ${heatId}`);
  return heat?.isSeen ?? true;
}
