// Players who are put straight into a database, since signing thousands up would take minutes.
import type { Database } from '@raiders/server/db/database';
import { HeadlessPlayer } from '../../support/player.ts';
import { defer } from '../cleanup.ts';

interface Group {
  /** Their ids, and their sessions' tokens, are this and a number from 1. */
  readonly prefix: string;
  readonly count: number;
  readonly accounts?: boolean;
  readonly seenAt?: Date;
}

export async function seedPlayers(
  { pool }: Database,
  { prefix, count, accounts = false, seenAt = new Date() }: Group,
): Promise<void> {
  await pool.query(
    `WITH player AS (
       INSERT INTO "Player" (id, name, "nameKey", avatar, "createdAt")
       SELECT $1 || n, $1 || n, CASE WHEN $3 THEN $1 || n END, 1 + n % 35, $4 FROM generate_series(1, $2) n
       RETURNING id
     )
     INSERT INTO "Session" SELECT encode(sha256(convert_to(id, 'UTF8')), 'hex'), id, $4 FROM player`,
    [prefix, count, accounts, seenAt.toISOString()],
  );
}

export function seededPlayers(url: string, { prefix, count }: Group): HeadlessPlayer[] {
  return Array.from({ length: count }, (_, index) => {
    const player = new HeadlessPlayer(url);
    player.cookies.set('raiders_session', `${prefix}${index + 1}`);
    defer(() => player.close());
    return player;
  });
}
