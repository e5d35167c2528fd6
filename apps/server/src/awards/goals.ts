// An award is an SQL query for a number, and a goal for that number. The query reads what is stored
// anyway, so settling a match does nothing for awards, and old games and late logs count like any
// other.
import type { AwardName } from '@raiders/protocol';
import { Prisma } from '../generated/client.ts';

export interface Goal {
  readonly goal: number;
  /** A query that gives one number, or null. It may read `played`, and name the player as `ME`. */
  readonly figure: Prisma.Sql;
}

export type Goals = Partial<Record<AwardName, Goal>>;

/** A mode that has something to be earned. */
export interface AwardSource {
  readonly awards?: Goals;
}

export const ME = Prisma.sql`(SELECT id FROM me)`;

/** Bounds the work for a veteran. No goal needs nearly so many games. */
const RUNS_READ = 2000;

/** The player's latest settled runs that have a link, except those that are discredited. With a plain LIMIT, the planner would read them all. */
export const PLAYED = Prisma.sql`
  SELECT * FROM "Played" WHERE "playerId" = ${ME} AND at >= coalesce((
    SELECT at FROM "Played" WHERE "playerId" = ${ME} ORDER BY at DESC OFFSET ${RUNS_READ} LIMIT 1), '-infinity')`;

/** Builds a goal from a tagged SQL template, as in reach(5)`SELECT …`. */
export const reach =
  (goal: number) =>
  (strings: TemplateStringsArray, ...values: unknown[]): Goal => ({
    goal,
    figure: Prisma.sql(strings, ...values),
  });

/** Every way to play counts toward these. */
const OF_ANY_MODE: Goals = {
  'thousand-links': reach(1000)`SELECT sum(links) FROM played`,
  'on-a-roll': reach(10_000)`SELECT max(combo) FROM played`,
  flawless: reach(20)`SELECT count(*) FROM played WHERE flawless`,
};

export const goalsOf = (modes: Readonly<Record<string, AwardSource>>): [string, Goal][] =>
  [OF_ANY_MODE, ...Object.values(modes).map(({ awards }) => awards ?? {})].flatMap((goals) =>
    Object.entries(goals),
  );
