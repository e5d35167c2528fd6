import type { Player } from '@raiders/engine';
import type { OpenTable } from '@raiders/protocol';
import { PLAYER_JSON } from '../../accounts/players.ts';
import type { Context } from '../../context.ts';
import { prepared } from '../../db/sql.ts';
import { blockBetween } from '../../friends/relations.ts';
import { Prisma } from '../../generated/client.ts';
import { parseRoom } from './stored.ts';

/** `hostOf`, as an SQL expression over a row of "Room". */
const HOST_ID = Prisma.sql`jsonb_path_query_first(state, '$.members[*] ? (@.pace == null).id') #>> '{}'`;

/**
 * Lists the open rooms, except those that would refuse the viewer and those of hosts whom the
 * viewer has blocked.
 */
export async function readOpenTables(
  { db, limits }: Context,
  viewerId: string,
): Promise<OpenTable[]> {
  const rows = await db.sql.$queryRaw<{ code: string; state: unknown; host: Player }[]>(prepared`
    SELECT code, state, ${PLAYER_JSON} AS host
    FROM "Room" JOIN "Player" ON "Player".id = ${HOST_ID}
    WHERE "listedAt" IS NOT NULL AND NOT banned AND NOT jsonb_exists(state->'barred', ${viewerId})
      AND NOT ${blockBetween(Prisma.raw('"Player".id'), viewerId)}
    ORDER BY "listedAt", code LIMIT ${limits.listedRooms}`);
  return rows.map(({ code, state, host }) => {
    const { settings, members, phase } = parseRoom(state);
    return {
      code,
      host,
      settings,
      seated: members.length,
      racing: phase.is === 'racing',
    };
  });
}
