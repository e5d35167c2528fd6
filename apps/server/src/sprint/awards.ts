import { ME, reach, type Goals } from '../awards/goals.ts';
import { HOUR_MS } from '../ops/time.ts';
import { IS_RANKED } from './record.ts';
import { trophiesOf } from './trophies.ts';

/** Between a regular bot's time and an expert's. */
const FLEET_MS = 90_000;

/** It stops at the goal, since a veteran may have thousands. */
const runsUnder = (ms: number, goal: number) => reach(goal)`
  SELECT count(*) FROM (
    SELECT FROM "SprintRun" WHERE "playerId" = ${ME} AND "timeMs" < ${ms} AND ${IS_RANKED} LIMIT ${goal}
  ) AS runs`;

export const awards: Goals = {
  'warmed-up': runsUnder(HOUR_MS, 5),
  'fleet-footed': runsUnder(FLEET_MS, 3),
  'on-the-podium': reach(1)`SELECT count(*) FROM ${trophiesOf(ME)}`,
};
