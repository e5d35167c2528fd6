// npm run schedules -- [count] [first seed]: the model-based test at length, on PostgreSQL.
import { ClubWorld } from '../tests/model/clubs/world.ts';
import { SCHEDULES_PER_WORLD, startModelApp, World } from '../tests/model/world.ts';
import { startPostgres } from '../tests/support/postgres.ts';

/** Most of a world's time goes in waiting for the server's timers. */
const AT_ONCE = 4;
/** Every so many seeds, a world of clubs is played too. */
const CLUBS_EVERY = 5;

const [schedules = 10_000, firstSeed = 1] = process.argv.slice(2).map(Number);
if (![schedules, firstSeed].every((number) => Number.isInteger(number) && number > 0))
  throw new Error('Usage: npm run schedules -- [count] [first seed]');
const seeds = Array.from(
  { length: Math.ceil(schedules / SCHEDULES_PER_WORLD) },
  (_, i) => firstSeed + i,
);
const totals: Record<string, number> = { schedules: 0, broken: 0 };
const count = (name: string, more: number) => (totals[name] = (totals[name] ?? 0) + more);

async function work(): Promise<void> {
  const app = await startModelApp();
  for (let seed = seeds.shift(); seed; seed = seeds.shift()) {
    try {
      const { checked } = await World.play(app, seed);
      count('schedules', SCHEDULES_PER_WORLD);
      for (const [name, more] of Object.entries(checked)) count(name, more);
      if (seed % CLUBS_EVERY === 0) await ClubWorld.play(seed).then(() => count('club worlds', 1));
    } catch (error) {
      count('broken', 1);
      console.error(error);
    }
    if (seed % 25 === 0) console.log(JSON.stringify(totals));
  }
  await app.close();
}

const postgres = await startPostgres();
process.env.TEST_POSTGRES_URL = postgres.url;
await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(postgres.remove);
console.log(JSON.stringify(totals));
process.exitCode = totals.broken ? 1 : 0;
