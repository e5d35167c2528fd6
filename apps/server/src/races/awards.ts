import { reach, type Goals } from '../awards/goals.ts';
import { Prisma } from '../generated/client.ts';

const WINS = Prisma.sql`SELECT count(*) FROM played WHERE (mode = 'race' AND first OR won)`;

export const awards: Goals = {
  'first-win': reach(1)`${WINS}`,
  champion: reach(25)`${WINS}`,
  'giant-slayer': reach(1)`${WINS} AND cleared AND EXISTS (
    SELECT FROM "Run" WHERE "matchId" = played."matchId" AND pace = 'expert' AND result->'place' > '1')`,
  'storm-rider': reach(5)`${WINS} AND battle`,
  'shoulder-to-shoulder': reach(3)`${WINS} AND team IS NOT NULL`,
};
