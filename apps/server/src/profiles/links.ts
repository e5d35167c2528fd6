// What a player's latest games say of the links that they find slowly.
import { setImmediate } from 'node:timers/promises';
import {
  countPairs,
  formatBoard,
  LINK_KINDS,
  linksByKind,
  median,
  parseBoard,
  parseLog,
  startGame,
} from '@raiders/engine';
import type { MyProgress, Stalls } from '@raiders/protocol';
import type { Sql } from '../db/sql.ts';
import { Prisma } from '../generated/client.ts';
import { linksOf } from '../matches/links.ts';
import { StoredHeadStart, StoredRules } from '../matches/stored.ts';

const RUNS_STUDIED = 30;
/** A link is a stall if it took this many times as long as the player's usual one. */
const STALL = 1.5;
const STALLS_OF_A_KIND = 10;
/** With fewer pairs on the board there is nothing to search. */
const FEWEST_PAIRS = 5;

async function readTimedLinks(db: Sql, playerId: string) {
  const runs = await db.$queryRaw<
    { log: string; headStart: unknown; rules: unknown; board: string }[]
  >(Prisma.sql`
    SELECT log, "headStart", rules, board FROM (
      SELECT "runId", at FROM "Played" WHERE "playerId" = ${playerId} AND links > 1 ORDER BY at DESC LIMIT ${RUNS_STUDIED}
    ) AS latest, LATERAL (
      SELECT * FROM "Run" JOIN "Match" ON "Match".id = "matchId" WHERE "Run".id = "runId" LIMIT 1
    ) AS run`);
  const timed = [];
  for (const { log, headStart, ...match } of runs) {
    const rules = StoredRules.parse(match.rules);
    const seat = { headStart: StoredHeadStart.parse(headStart ?? []) };
    for (const { gapMs, ...link } of linksOf(
      startGame(rules, parseBoard(match.board), seat),
      parseLog(log),
    ))
      if (gapMs !== null) timed.push({ ...link, gapMs, rules });
    // Replaying them all at once would hold up other players' moves.
    await setImmediate();
  }
  return timed;
}

/** Medians, since one stall would swamp a mean. */
export async function readKinds(db: Sql, playerId: string): Promise<MyProgress['kinds']> {
  const links = await readTimedLinks(db, playerId);
  return LINK_KINDS.flatMap((kind) => {
    const gaps = links.filter((link) => link.kind === kind).map(({ gapMs }) => gapMs);
    const medianMs = median(gaps);
    return medianMs === undefined ? [] : [{ kind, links: gaps.length, medianMs }];
  });
}

export async function readStalls(db: Sql, playerId: string): Promise<Stalls> {
  // Attacks and an expedition's special tiles cause stalls of their own.
  const links = (await readTimedLinks(db, playerId)).filter(
    ({ rules }) => !rules.attacks && !rules.bank,
  );
  const usualMs = median(links.map(({ gapMs }) => gapMs)) ?? 0;
  const stalls = links.filter(
    ({ gapMs, board }) => gapMs > STALL * usualMs && countPairs(board) >= FEWEST_PAIRS,
  );
  const kinds = LINK_KINDS.map((kind) => {
    const ofKind = stalls.filter((stall) => stall.kind === kind);
    // A position trains a kind best if it has no easier link to take instead.
    const positions = ofKind
      .map((stall) => ({
        ...stall,
        easier: linksByKind(stall.board).findIndex((open) => open.kind === kind),
      }))
      .sort((a, b) => a.easier - b.easier || b.gapMs - a.gapMs)
      .slice(0, STALLS_OF_A_KIND)
      .map(({ board, pair }) => ({ board: formatBoard(board), pair }));
    // Capped, or one break from the game would outweigh all the rest.
    const lostMs = ofKind.map(({ gapMs }) => Math.min(gapMs, 10 * usualMs) - usualMs);
    return { kind, lostMs: lostMs.reduce((sum, ms) => sum + ms, 0), positions };
  });
  return { kinds };
}
