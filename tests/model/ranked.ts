// What races against recordings must agree with, whatever else went on around them.
import assert from 'node:assert/strict';
import { countedOf, type Figures } from '@raiders/engine';
import type { RunResult } from '@raiders/protocol';
import type pg from 'pg';
import type { Person } from './person.ts';

interface Race {
  readonly matchId: string;
  readonly playerId: string;
  readonly heat: string;
  readonly result: RunResult | null;
  readonly unranked: string | null;
  readonly rivalMs: number;
  readonly isPooled: boolean;
  readonly isAgainstPerson: boolean;
  /** How many of its player's ratings come from races against recordings. */
  readonly ratings: number;
}

export async function auditRanked(
  pool: pg.Pool,
  { ids }: Pick<Person, 'ids'>,
  checked: Record<'ratedRuns' | 'recordings', number>,
): Promise<void> {
  // One statement, so that the races and the ratings are of one moment.
  const { rows: races } = await pool.query<Race>(
    `SELECT r."matchId", r."playerId", setup->>'heat' AS heat, result, unranked,
        times[cardinality(times)] AS "rivalMs", p."recordedAt" IS NOT NULL AS "isAgainstPerson",
        EXISTS (SELECT FROM "Recording" WHERE "runId" = r.id) AS "isPooled",
        (SELECT count(*)::int FROM "Rating" WHERE "playerId" = r."playerId" AND "rivalId" IS NULL) AS ratings
      FROM "Run" r JOIN "Match" m ON m.id = r."matchId" JOIN "Pairing" p ON p."matchId" = m.id
      WHERE r."playerId" = ANY($1) ORDER BY serial`,
    [[...ids]],
  );
  const heats = races.filter(({ unranked }) => unranked !== 'repeat').map(({ heat }) => heat);
  assert.equal(new Set(heats).size, heats.length, 'A board was dealt to one player twice');

  for (const { matchId, result, rivalMs, isPooled, isAgainstPerson } of races) {
    if (!result) continue;
    const { won, rating, unrated } = result.reward;
    const { outcome, timeMs } = countedOf<Figures>(result);
    if (isAgainstPerson) checked.recordings++;
    assert(!isPooled || (outcome === 'cleared' && !result.counted), `${matchId} is in the pool`);
    if (outcome === 'cleared')
      assert.equal(won, timeMs <= rivalMs, `${matchId} went the wrong way`);
    if (outcome === 'resigned') assert.equal(won, false, `Leaving ${matchId} was no loss`);
    assert(rating || unrated || won, `Losing ${matchId} cost nothing`);
    if (!rating) continue;
    checked.ratedRuns++;
    assert(won ? rating.after >= rating.before : rating.after <= rating.before, matchId);
  }

  // Each race is rated once, and being raced against is not rated. A sign-in may drop a guest's.
  const rated = races.filter(({ result }) => result?.reward.rating).length;
  const stored = races[0]?.ratings ?? 0;
  assert(ids.size > 1 ? stored <= rated : stored === rated, `${stored} ratings for ${rated} races`);
}
