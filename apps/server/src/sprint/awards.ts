import { ME, reach, type Goals } from '../awards/goals.ts';

/** Between a regular bot's time and an expert's. */
const FLEET_MS = 90_000;

export const awards: Goals = {
  'warmed-up': reach(5)`SELECT count("timeMs") FROM "SprintRun" WHERE "playerId" = ${ME}`,
  'fleet-footed': reach(3)`
    SELECT count(*) FROM "SprintRun" WHERE "playerId" = ${ME} AND "timeMs" < ${FLEET_MS}`,
  'on-the-podium': reach(1)`
    SELECT count(*) FROM "Trophy" JOIN "RankedRun" USING ("runId", board) WHERE "playerId" = ${ME}`,
};
