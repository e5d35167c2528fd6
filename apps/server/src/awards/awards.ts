// Achievements and looks: granting, revoking and wearing them, and merging a guest's into an account.
import { Refusal, type Award } from '@raiders/protocol';
import { toPlayer } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared, type Sql } from '../db/sql.ts';
import type { Queries, Tx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import type { Route } from '../http/routes.ts';
import { goalsOf, ME, PLAYED, type AwardSource } from './goals.ts';

type Modes = Readonly<Record<string, AwardSource>>;

export function awardRoutes(route: Route, context: Context, modes: Modes): void {
  route('POST /api/me/awards', async ({ me }) => ({
    awards: await grantAwards(context, modes, me.id),
  }));

  route('PUT /api/me/looks', async ({ me, body }) => {
    const wanted = Object.values(body);
    const awards = await grantAwards(context, modes, me.id);
    const owns = (look: string) => awards.some(({ name, earnedAt }) => name === look && earnedAt);
    if (wanted.some((look) => look && !owns(look))) throw new Refusal('look-locked');
    const [player] = await context.db.sql.$queryRaw<Parameters<typeof toPlayer>[0][]>(Prisma.sql`
      UPDATE "Player"
      SET looks = nullif(jsonb_strip_nulls(coalesce(looks, '{}') || ${JSON.stringify(body)}::jsonb), '{}')
      WHERE id = ${me.id} RETURNING *`);
    if (!player) throw new Refusal('no-session');
    return toPlayer(player);
  });
}

/**
 * Grants the awards that are due, and returns all awards. If two calls overlap, only one reports an
 * award as `fresh`.
 */
export async function grantAwards(
  { db, clock }: Context,
  modes: Modes,
  playerId: string,
): Promise<Award[]> {
  const measured = await measure(db.sql, modes, playerId, 'open');
  const due = measured.filter(({ at, progress, goal }) => !at && progress === goal);
  const now = new Date(clock.now());
  const granted =
    due.length === 0
      ? []
      : await db.sql.$queryRaw<{ name: string }[]>(prepared`
          INSERT INTO "Award" ("playerId", name, at)
          SELECT id, unnest(${due.map(({ name }) => name)}::text[]), ${now}::timestamp
          FROM (SELECT id FROM "Player" WHERE id = ${playerId} FOR KEY SHARE) AS player
          ON CONFLICT DO NOTHING RETURNING name`);
  return measured.map(({ at, ...award }) => ({
    ...award,
    earnedAt: award.progress === award.goal ? (at ?? now).getTime() : null,
    fresh: granted.some(({ name }) => name === award.name),
  }));
}

/**
 * Makes a change, and revokes the awards whose goals were met before it and no longer are. An award
 * for games that are too old to be counted is not met beforehand, and so stays.
 */
export async function revokeAwardsLostBy(
  tx: Tx,
  modes: Modes,
  playerId: string,
  change: () => Promise<void>,
): Promise<void> {
  async function readMet() {
    const measured = await measure(tx, modes, playerId, 'all');
    return measured.filter(({ progress, goal }) => progress === goal).map(({ name }) => name);
  }
  const before = await readMet();
  await change();
  await tx.award.deleteMany({ where: { playerId, name: { in: before, notIn: await readMet() } } });
}

/** Measures progress in one statement. With `open`, a granted award counts as met, unmeasured. */
function measure(sql: Sql, modes: Modes, playerId: string, which: 'open' | 'all') {
  const rows = goalsOf(modes).map(
    ([name, { goal, figure }]) => Prisma.sql`(${name}::text, ${goal}::int,
      CASE WHEN ${which === 'all'}::boolean OR ${name}::text NOT IN (SELECT name FROM mine)
        THEN coalesce((${figure}), 0) END)`,
  );
  return sql.$queryRaw<
    { name: string; goal: number; progress: number; at: Date | null }[]
  >(prepared`
    WITH me AS (SELECT ${playerId}::text AS id),
      mine AS (SELECT name, at FROM "Award" WHERE "playerId" = ${ME}),
      played AS (${PLAYED})
    SELECT name, goal, least(goal, figure)::int AS progress, at
    FROM (VALUES ${Prisma.join(rows)}) AS award (name, goal, figure) LEFT JOIN mine USING (name)`);
}

export async function readGranted(db: Queries, playerId: string): Promise<string[]> {
  const awards = await db.award.findMany({ where: { playerId }, orderBy: { at: 'asc' } });
  return awards.map(({ name }) => name);
}

/**
 * The account keeps the earlier date of each award, and takes the guest's look wherever it wears
 * none.
 */
export async function mergeAwards(tx: Tx, guestId: string, accountId: string): Promise<void> {
  await tx.$executeRaw`
    WITH worn AS (
      UPDATE "Player" account SET looks = guest.looks || coalesce(account.looks, '{}')
      FROM "Player" guest
      WHERE account.id = ${accountId} AND guest.id = ${guestId} AND guest.looks IS NOT NULL
    )
    INSERT INTO "Award" AS old ("playerId", name, at)
    SELECT ${accountId}, name, at FROM "Award" WHERE "playerId" = ${guestId}
    ON CONFLICT ("playerId", name) DO UPDATE SET at = least(old.at, excluded.at)`;
}
