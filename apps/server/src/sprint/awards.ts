import { ME, reach, type Goals } from '../awards/goals.ts';
import { Prisma } from '../generated/client.ts';
import { trophiesOf } from './trophies.ts';

/** Between a regular bot's time and an expert's. */
const FLEET_MS = 90_000;

const TIMED = Prisma.sql`
  SELECT count("timeMs") FROM "SprintRun" sprint JOIN "Run" ON id = "runId"
  WHERE sprint."playerId" = ${ME} AND unranked IS NULL`;

export const awards: Goals = {
  'warmed-up': reach(5)`${TIMED}`,
  'fleet-footed': reach(3)`${TIMED} AND "timeMs" < ${FLEET_MS}`,
  'on-the-podium': reach(1)`SELECT count(*) FROM ${trophiesOf(ME)}`,
};
