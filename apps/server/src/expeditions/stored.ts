import type { Expedition } from '@raiders/engine';
import { ExpeditionView, MyExpeditions } from '@raiders/protocol';
import type { Queries } from '../db/transaction.ts';
import type { Expedition as Row } from '../generated/client.ts';
import { IS_CREDIBLE } from '../matches/standing.ts';

/** An expedition ranks no further than its first board that is unranked. */
export async function readView(db: Queries, row: Row): Promise<ExpeditionView> {
  const first = await db.run.findFirst({
    where: { id: { in: row.runIds }, unranked: { not: null } },
    orderBy: { serial: 'asc' },
    select: { unranked: true },
  });
  const unranked = row.relaxed ? 'relaxed' : (first?.unranked ?? null);
  return ExpeditionView.parse({ ...row, open: row.matchId, unranked });
}

/** The deepest expedition against the clock, unless one of its boards is discredited. */
export async function readBest(db: Queries, playerId: string): Promise<MyExpeditions['best']> {
  const [best] = await db.$queryRaw<MyExpeditions['best'][]>`
    SELECT id, depth, score FROM "Expedition" WHERE "playerId" = ${playerId} AND NOT relaxed AND depth > 0
      AND (SELECT count(*) FROM "Run" WHERE id = ANY("runIds") AND NOT ${IS_CREDIBLE}) = 0
    ORDER BY depth DESC, score DESC LIMIT 1`;
  return best ?? null;
}

/** The columns that the engine's functions change. */
export const columnsOf = ({ depth, score, bankMs, charms, offer, over }: Expedition) => ({
  depth,
  score,
  bankMs,
  charms: [...charms],
  offer: [...offer],
  over,
});
