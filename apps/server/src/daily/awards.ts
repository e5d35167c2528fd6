import { ME, reach, type Goals } from '../awards/goals.ts';
import { Prisma } from '../generated/client.ts';
import { IS_CREDIBLE } from '../matches/standing.ts';
import { streaksOf } from './streak.ts';

const WAS_PLAYED = Prisma.sql`result->'links' > '0' AND ${IS_CREDIBLE}`;

export const awards: Goals = {
  daybreak: reach(1)`SELECT count(*) FROM played WHERE mode = 'daily' AND cleared`,
  'seven-suns': reach(7)`SELECT max(streak) FROM ${streaksOf(ME, WAS_PLAYED)}`,
  almanac: reach(30)`
    SELECT count(DISTINCT setup->>'day') FROM played WHERE mode = 'daily' AND cleared`,
};
