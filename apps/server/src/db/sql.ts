// SQL for the paths that the benchmarks show to be hot. All else is Prisma's.
import pg from 'pg';
import { Prisma } from '../generated/client.ts';

/** Runs statements: a transaction, Prisma's client or, for half the CPU, the driver's pool. */
export interface Sql {
  $queryRaw<Rows>(statement: Prisma.Sql): PromiseLike<Rows>;
  /** Gives the number of rows that it changed. */
  $executeRaw(statement: Prisma.Sql): PromiseLike<number>;
}

const names = new Map<string, string>();

/** A statement that each connection plans once and keeps, so its text must not grow with its input. */
export function prepared(strings: TemplateStringsArray, ...values: unknown[]): Prisma.Sql {
  const statement = Prisma.sql(strings, ...values);
  const { text } = statement;
  if (!names.has(text)) names.set(text, `prepared-${names.size}`);
  return statement;
}

/** The driver prepares a statement that has a name. */
export const statementName = (text: string): string => names.get(text) ?? '';

/** Times are stored in UTC with no zone, which the driver would take for local time. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text}Z`));
const toParameter = (value: unknown) => (value instanceof Date ? value.toISOString() : value);

type Statement = [Prisma.Sql] | [TemplateStringsArray, ...unknown[]];

/** Takes a statement in both of the forms that Prisma does. */
export function sqlOn(driver: pg.Pool | pg.PoolClient): Sql {
  function run([first, ...rest]: Statement) {
    const { text, values } = 'text' in first ? first : Prisma.sql(first, ...rest);
    const name = statementName(text);
    return driver.query({ name, text, values: values.map(toParameter), types });
  }
  return {
    $queryRaw: async <Rows>(...statement: Statement) => (await run(statement)).rows as Rows,
    $executeRaw: async (...statement: Statement) => (await run(statement)).rowCount ?? 0,
  };
}
