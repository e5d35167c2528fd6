// What a player's tries say of their speed, and which other tries run beside one.
import { FORM_TRIES, formOf, linkTimesOf, parseLog } from '@raiders/engine';
import type { Rival } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { blockBetween } from '../friends/relations.ts';
import { Prisma } from '../generated/client.ts';
import { IS_CREDIBLE } from '../matches/standing.ts';
import { WEEK_MS } from '../ops/time.ts';

/** As many as fit above a phone's board. */
const MOST_RIVALS = 4;

interface RivalOptions {
  /** In SQL: a query for the ids of those who may be shown. Without it, any entrant may. */
  readonly among?: Prisma.Sql;
  /** This player is listed first, however slow they were. */
  readonly firstId?: string | null;
}

/**
 * The fastest tries that had ended when this one began, and then those that were under way. Later
 * tries are left out, so that the list stays the same throughout the game.
 */
export async function readRivals(
  db: Sql,
  matchId: string,
  { among, firstId = null }: RivalOptions,
): Promise<Rival[]> {
  const rows = await db.$queryRaw<(Rival & { log: string })[]>(prepared`
    SELECT ${PLAYER_JSON} AS player, theirs.spared, theirs.times, open AS playing,
      CASE WHEN open THEN log END AS log
    FROM "Try" mine JOIN "Try" theirs USING ("heatId")
      JOIN "Player" ON "Player".id = theirs."playerId" JOIN "Run" r ON r."matchId" = theirs."matchId"
    WHERE mine."matchId" = ${matchId} AND theirs.serial < mine.serial AND NOT banned AND ${IS_CREDIBLE}
      ${among ? Prisma.sql`AND theirs."playerId" IN (${among})` : Prisma.empty}
      AND NOT ${blockBetween(Prisma.raw('mine."playerId"'), Prisma.raw('theirs."playerId"'))}
    ORDER BY theirs."playerId" = ${firstId} DESC,
      CASE WHEN theirs."endedAt" <= mine."startedAt" THEN theirs."logSpeed" END DESC NULLS LAST, theirs.serial
    LIMIT ${MOST_RIVALS}`);
  return rows.map(({ log, ...rival }) =>
    rival.playing ? { ...rival, times: linkTimesOf(parseLog(log)) } : rival,
  );
}

/** A try counts toward a form for at least this long, so that no flood of bad ones pushes it out. */
const FORM_KEPT_MS = 4 * WEEK_MS;

/** A player's form, from their tries in one mode if that is given. */
export async function readForm(
  { clock }: Context,
  db: Sql,
  playerId: string,
  mode: string | null = null,
): Promise<number | null> {
  const timed = Prisma.sql`"Try" WHERE "playerId" = ${playerId} AND "logSpeed" IS NOT NULL
    ${mode === null ? Prisma.empty : Prisma.sql`AND mode = ${mode}`}`;
  const tries = await db.$queryRaw<{ logSpeed: number }[]>(Prisma.sql`
    SELECT "logSpeed" FROM (
      SELECT "logSpeed", "matchId" FROM ${timed} AND "startedAt" >= (
        SELECT least(min("startedAt"), ${new Date(clock.now() - FORM_KEPT_MS)}::timestamp)
        FROM (SELECT "startedAt" FROM ${timed} ORDER BY 1 DESC LIMIT ${FORM_TRIES.latest}) AS latest)
      ORDER BY 1 DESC OFFSET 0
    ) AS tried
    WHERE (SELECT ${IS_CREDIBLE} FROM "Run" WHERE "matchId" = tried."matchId") LIMIT ${FORM_TRIES.latest}`);
  return formOf(tries.map(({ logSpeed }) => logSpeed));
}
