import { ME, reach, type Goals } from '../awards/goals.ts';

export const awards: Goals = {
  daybreak: reach(1)`SELECT count(*) FROM played WHERE mode = 'daily' AND cleared`,
  // The longest streak. Consecutive days share the same value of the date minus its row number.
  'seven-suns': reach(7)`
    SELECT count(*) FROM (
      SELECT day::date - (row_number() OVER (ORDER BY day))::int AS streak
      FROM "DailyTry" WHERE "playerId" = ${ME}
    ) AS tries GROUP BY streak ORDER BY 1 DESC LIMIT 1`,
  almanac: reach(30)`
    SELECT count(DISTINCT setup->>'day') FROM played WHERE mode = 'daily' AND cleared`,
};
