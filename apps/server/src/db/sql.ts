// Raw SQL, for the hot paths and for what Prisma cannot express.
import pg from 'pg';
import { Prisma } from '../generated/client.ts';

/**
 * Anything that runs SQL: a transaction, Prisma's client, or the driver's pool, which takes half
 * the CPU.
 */
export interface Sql {
  $queryRaw<Rows>(statement: Prisma.Sql): PromiseLike<Rows>;
  /** Gives the number of rows that it changed. */
  $executeRaw(statement: Prisma.Sql): PromiseLike<number>;
}

const names = new Map<string, string>();

/**
 * A statement that each connection plans once and keeps, so its text must not grow with its input.
 * The plan suits an average player, so do not use it to search a history that may be a veteran's.
 */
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

export function sqlOn(driver: pg.Pool | pg.PoolClient): Sql {
  function run({ text, values }: Prisma.Sql) {
    const name = statementName(text);
    return driver.query({ name, text, values: values.map(toParameter), types });
  }
  return {
    $queryRaw: async <Rows>(statement: Prisma.Sql) => (await run(statement)).rows as Rows,
    $executeRaw: async (statement) => (await run(statement)).rowCount ?? 0,
  };
}
