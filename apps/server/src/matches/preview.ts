import { countedOf } from '@raiders/engine';
import { Id } from '@raiders/protocol';
import { prepared, type Sql } from '../db/sql.ts';
import { IS_CREDIBLE } from './standing.ts';
import { resultOf } from './stored.ts';

/** What a link's preview may say of a finished run: who played what, and the time of a clear. */
export async function readRunPreview(db: Sql, runId: string) {
  if (!Id.safeParse(runId).success) return undefined;
  const [run] = await db.$queryRaw<
    { name: string; mode: string; result: unknown; unranked: string | null }[]
  >(prepared`
    SELECT name, setup->>'mode' AS mode, result, unranked
    FROM "Run" r JOIN "Match" m ON m.id = "matchId" JOIN "Player" p ON p.id = "playerId"
    WHERE r.id = ${runId} AND NOT open AND NOT banned AND ${IS_CREDIBLE}`);
  if (!run) return undefined;
  const { outcome, timeMs } = countedOf(resultOf(run));
  return { name: run.name, mode: run.mode, timeMs: outcome === 'cleared' ? timeMs : undefined };
}
